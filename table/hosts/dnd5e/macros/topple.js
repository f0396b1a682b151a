// Topple: attack with a maul. A hit gets a button on its card.
const activity = actor.items.getName("Maul").system.activities.get("use");
await activity.rollAttack();
