// Club: 24 bludgeoning damage
const flags = { dnd5e: { item: { type: "weapon" }, roll: { type: "damage" } } };
const originatingMessage = await ChatMessage.create({ content: "Club: 24 bludgeoning", speaker, flags });
const damages = [{ type: "bludgeoning", value: 24, properties: new Set() }];
for (const { actor } of targets) await actor.applyDamage(damages, { multiplier: 1, isDelta: true, originatingMessage });
