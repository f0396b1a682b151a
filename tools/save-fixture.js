// Plays the start of the sample fight and saves the world, for the tests of later versions to open.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { CARD_FORMAT } from "../module/flow/card/card.ts";
import { DATA_FORMAT } from "../module/foundry/migration/format.ts";
import { injuryKey, legInjury } from "../module/rules/legs/injuries.ts";
import { openTable } from "../tests/support/headless.js";
import { write } from "./package/files.ts";

const path = `tests/fixtures/world-format-${Math.max(DATA_FORMAT, CARD_FORMAT)}.json`;
if (existsSync(path)) {
  console.error(`${path} exists already. It stands for worlds that were saved then, so it is kept.`);
  process.exit(1);
}

const table = await openTable({ generation: 13, seed: 1 });
const gm = await table.join("gm");
await table.join("player1");
const { scene } = gm.canvas;

const combatants = scene.tokens.contents.map(({ id, actorId }, index) => {
  return { tokenId: id, sceneId: scene.id, actorId, initiative: 20 - index };
});
const combat = await table.run(gm.Combat.create({ scene: scene.id, active: true, combatants }));
await table.run(combat.startCombat());

const numb = legInjury(0, "lowerNerve", "numbed");
const key = injuryKey(numb);
await table.run(gm.token("Isolde").actor.update({ system: { injuries: { [key]: numb }, timers: { [key]: 2 } } }));

const states = [];
for (const name of ["Skeleton", "Brannoc"]) {
  const blow = { attacker: gm.token("Troll"), target: gm.token(name), damage: 12, damageType: "blunt" };
  const message = await table.run(gm.game.footing.blow({ ...blow, location: "chest" }));
  states.push(message.flags.footing.card.state);
}
assert.deepEqual([states, table.errors], [["applied", "waiting"], []]);

write(path, `${JSON.stringify(table.exportWorld(), null, 1)}\n`);
console.log(`Saved ${path}.`);
