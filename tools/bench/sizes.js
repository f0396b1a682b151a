import { statSync } from "node:fs";
import { openFight } from "./fight.js";

export const bytesOf = (message) => Buffer.byteLength(JSON.stringify(message.toObject()));

export function scriptSizes() {
  const sizeOf = (id) => statSync(`dist/${id}/${id}.mjs`).size;
  return { scriptBytes: sizeOf("footing"), companionScriptBytes: sizeOf("footing-companion") };
}

/** The largest chat message that the troll's attacks leave, on a man on foot, a rider and a horse, in any rule set. */
export async function cardSize(seed) {
  const sizes = [];
  for (const ruleSet of ["impact", "grit", "ground"]) {
    const { table, gm } = await openFight(seed, ruleSet);
    const { act, answer, undo } = gm.game.footing;
    const actor = gm.token("Troll");
    const attack = { action: "attack", actor, item: actor.actor.items.contents[0] };
    const inputs = { modifier: ruleSet === "ground" ? 30 : 3 };
    for (const name of ["Brannoc", "Knight", "Warhorse"]) {
      const card = await table.run(act({ ...attack, inputs, targets: [gm.token(name)] }));
      while (card.flags.footing.card.state === "waiting") await table.run(answer(card));
      sizes.push(bytesOf(card));
      await table.run(undo(card));
    }
  }
  return { cardBytes: Math.max(...sizes) };
}
