// Push: an attack with a pike, whose card has the button
await actor.update({ "system.traits.weaponProf.mastery.value": ["pike"] });
const system = { mastery: "push", type: { baseItem: "pike" }, activities: { hit: { type: "attack" } } };
if (!actor.items.getName("Pike"))
  await actor.createEmbeddedDocuments("Item", [{ name: "Pike", type: "weapon", system }]);
await actor.items.getName("Pike").system.activities.get("hit").rollAttack();
