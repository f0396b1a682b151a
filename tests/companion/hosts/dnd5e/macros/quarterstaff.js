// Topple: an attack with a quarterstaff, whose card has the button
await actor.update({ "system.traits.weaponProf.mastery.value": ["quarterstaff"] });
const system = { mastery: "topple", type: { baseItem: "quarterstaff" }, activities: { hit: { type: "attack" } } };
if (!actor.items.getName("Quarterstaff"))
  await actor.createEmbeddedDocuments("Item", [{ name: "Quarterstaff", type: "weapon", system }]);
await actor.items.getName("Quarterstaff").system.activities.get("hit").rollAttack();
