import { expect, test } from "vitest";
import { heard, id, openProbe } from "./probe-table.js";

test("x lags behind the source while a token animates", async () => {
  const { table, gm, player } = await openProbe();
  const moves = heard(player, "moveToken");
  const hero = gm.token("Hero");
  await table.until(hero.move({ x: 0, y: 300 }));
  expect([hero.x, hero._source.x]).toEqual([300, 0]);
  await table.settle();
  expect(hero.x).toBe(0);
  expect(moves.map(([, { passed }]) => [passed.distance, passed.spaces, passed.cost])).toEqual([[3, 3, 3]]);
});

test("a wall shortens a move, but only in a tab that views its scene", async () => {
  const { table, gm } = await openProbe();
  const [near, far] = [gm.token("RatA"), gm.token("RatB")];
  await table.run(near.update({ x: 1000 }));
  await gm.game.scenes.get(id("Cellar")).view();
  await table.run(far.move({ x: 1000 }));
  expect([near._source.x, far._source.x]).toEqual([700, 1000]);
});

test.each([13, 14])("on v%i preUpdateToken sees where a move ends, and can strike that out", async (generation) => {
  const { table, gm } = await openProbe({ generation });
  const hero = gm.token("Hero");
  const seen = [];
  gm.Hooks.on("preUpdateToken", (_token, changes) => {
    seen.push(changes.x);
    delete changes.x;
  });
  await table.run(hero.move({ x: 0 }));
  expect([seen, hero._source.x]).toEqual([[0], 300]);
});

test("preMoveToken can veto a move", async () => {
  const { table, gm } = await openProbe();
  gm.Hooks.on("preMoveToken", () => false);
  expect(await table.run(gm.token("Hero").move({ x: 0 }))).toBe(false);
  expect(table.counts.writes).toBe(0);
});

test.each([
  [13, 100],
  [14, 0],
])("on v%i a move with a checkpoint resolves at x = %i", async (generation, x) => {
  const { table, gm } = await openProbe({ generation });
  const hero = gm.token("Hero");
  await table.until(hero.move([{ x: 100, checkpoint: true }, { x: 0 }]));
  expect(hero._source.x).toBe(x);
  await table.settle();
  expect(hero._source.x).toBe(0);
});

test.each([2, 3, 4, 5])("hexes of type %i have six neighbours a cell away, and tokens snap onto them", async (type) => {
  const { gm } = await openProbe({ grid: { type } });
  const { grid } = gm.canvas.scene;
  const centre = grid.getCenterPoint({ i: 5, j: 4 });
  const around = grid.getAdjacentOffsets(centre).map((offset) => grid.getCenterPoint(offset));
  expect(around.map(({ x, y }) => Math.round(Math.hypot(x - centre.x, y - centre.y)))).toEqual(Array(6).fill(100));
  const token = gm.token("Hero");
  const cellsAt = (size) => {
    const snapped = { ...token.getSnappedPosition({ width: size, height: size }), width: size, height: size };
    return new Set(token.getOccupiedGridSpaceOffsets(snapped).map(({ i, j }) => `${i},${j}`)).size;
  };
  expect([1, 2, 3].map(cellsAt)).toEqual([1, 3, 7]);
});
