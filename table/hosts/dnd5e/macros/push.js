// Push: attack with a warhammer. A hit gets a button on its card.
const activity = actor.items.getName("Warhammer").system.activities.get("use");
await activity.rollAttack();
