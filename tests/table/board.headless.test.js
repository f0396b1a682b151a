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

const box = (x, y, size, more) => ({ type: "rectangle", x, y, width: size, height: size, ...more });
const [GROUND, UP] = ["defaultLevel0000", id("Up")];

/** A second storey at 3, whose floor has a hole under the first rat. */
async function twoStoreys() {
  const seats = await openProbe({ generation: 14 });
  const { scene } = seats.gm.canvas;
  const up = { _id: UP, name: "Up", elevation: { bottom: 3, top: 6 }, visibility: { levels: [GROUND] } };
  const floor = {
    shapes: [box(0, 0, 800), box(500, 500, 100, { hole: true })],
    elevation: { bottom: 3, top: 6 },
    levels: [UP],
    behaviors: [{ type: "defineSurface", system: { placement: "bottom", move: true } }],
  };
  await seats.table.run(scene.createEmbeddedDocuments("Level", [up], { keepId: true }));
  await seats.table.run(scene.createEmbeddedDocuments("Region", [floor]));
  return { ...seats, scene };
}

test("a surface stops a move through it, but not through its hole, and elevation alone changes no level", async () => {
  const { table, gm, scene } = await twoStoreys();
  await scene.view({ level: UP });
  const tokens = [gm.token("Hero"), gm.token("RatA")];
  for (const token of tokens) {
    await table.run(token.move({ elevation: 3, level: UP, action: "displace" }));
    await table.run(token.move({ elevation: 0 }));
  }
  expect(tokens.map(({ elevation, level, object }) => [elevation, level, object._isUnderMap])).toEqual([
    [3, UP, false],
    [0, UP, true],
  ]);
  expect([UP, GROUND].map((level) => scene.getSurfaces({ type: "move", level }).length)).toEqual([1, 0]);
});

test("a token on a level that cannot be seen has no object, and the view follows a selected one", async () => {
  const { table, gm, player } = await twoStoreys();
  player.control(player.token("Hero"));
  await table.run(gm.token("Hero").move({ elevation: 3, level: UP }));
  expect([gm.canvas.level.id, gm.token("Hero").object]).toEqual([GROUND, null]);
  expect([player.canvas.level.id, player.token("Hero").object.controlled]).toEqual([UP, true]);
  expect(player.token("RatA").object).not.toBeNull();
});

test.each([
  [13, true],
  [14, false],
])("on v%i a region holds its own top: %s", async (generation, holds) => {
  const { table, gm } = await openProbe({ generation });
  const pit = { shapes: [box(0, 0, 100)], elevation: { bottom: -6, top: 0 } };
  const [region] = await table.run(gm.canvas.scene.createEmbeddedDocuments("Region", [pit]));
  expect([-6, 0].map((elevation) => region.testPoint({ x: 50, y: 50, elevation }))).toEqual([true, holds]);
});

test("a move costs its height, its action and the ground that it crosses", async () => {
  const { table, gm } = await openProbe();
  const mud = { type: "modifyMovementCost", system: { difficulties: { walk: 3 } } };
  await table.run(
    gm.canvas.scene.createEmbeddedDocuments("Region", [{ shapes: [box(0, 500, 100)], behaviors: [mud] }]),
  );
  const moves = heard(gm, "moveToken");
  const path = [{ elevation: 4 }, { x: 200, action: "jump" }, { x: 0 }, { x: 300, action: "crawl" }];
  for (const waypoint of path) await table.run(gm.token("Hero").move(waypoint));
  expect(moves.map(([, { passed }]) => passed.cost)).toEqual([4, 2, 4, 6]);
});
