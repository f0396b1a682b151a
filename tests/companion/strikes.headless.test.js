import { expect, test } from "vitest";
import { openHost, placeOf, plain, recordOf } from "./guest-table.js";

test.each([
  ["dnd5e", 14],
  ["worldofdarkness", 1],
])("in %s a blast pushes, leaves the damage to the host, and is undone", async (host, damage) => {
  const { gm, run } = await openHost(host);
  const goblin = gm.token("Goblin");
  const system = plain(goblin.actor.toObject().system);
  gm.rollNext([3]);
  const card = await run(gm.game.footing.blow({ origin: { x: 420, y: 350 }, radius: 0.6, damage }));
  expect(recordOf(card).event.targets).toEqual([goblin.id]);
  expect([placeOf(goblin), plain(goblin.actor.toObject().system)]).toEqual([[500, 300], system]);
  await run(gm.game.footing.undo(card));
  expect(placeOf(goblin)).toEqual([400, 300]);
});
