import { describe, expect, test } from "vitest";
import { IN_TURN, plain } from "../support/fight.js";
import { apart } from "./plain-board.js";
import { cellsOf, centreOf, GENERATIONS, GRID_TYPES, positionOf, saddleOf, stage, told } from "./stage.js";

async function mountedWith({ tokens, ...options }) {
  const staged = await stage({
    latency: 60,
    tokens: { Warhorse: [500, 500, { sort: 3 }], Knight: [400, 500], ...tokens },
    ...options,
  });
  const { table, token, snap, mount } = staged;
  await snap("Warhorse");
  await mount();
  const player = await table.join("player1");
  const moves = [];
  player.Hooks.on("moveToken", ({ name }) => moves.push(name));
  const places = (tab) => ["Knight", "Warhorse"].map((name) => positionOf(token(name, tab)));
  return { ...staged, player, moves, places };
}
const both = (x, y) => [
  { x, y },
  { x, y },
];

describe.each(GENERATIONS)("a rider and her mount on v%i", (generation) => {
  const mounted = (more) => mountedWith({ generation, ...more });

  test("she sits on it, drawn above it", async () => {
    const { token, places } = await mounted();
    expect(places()).toEqual(both(500, 500));
    expect(saddleOf(token("Knight"))).toMatchObject({ mount: token("Warhorse").id, military: true });
    expect(token("Knight").sort).toBeGreaterThan(3);
  });

  test("she stays above it when it is brought to the front", async () => {
    const { table, token } = await mounted();
    await table.run(token("Warhorse").update({ sort: 20 }));
    expect(token("Knight").sort).toBeGreaterThan(20);
  });

  test("selected and dragged together, they make one move", async () => {
    const { table, scene, token, fight, moves, places } = await mounted();
    await fight("Knight", "Warhorse");
    await table.run(
      scene.updateEmbeddedDocuments(
        "Token",
        ["Knight", "Warhorse"].map((name) => ({ _id: token(name).id, x: 700 })),
      ),
    );
    expect(places()).toEqual(both(700, 500));
    expect(moves).toHaveLength(2);
    expect(token("Warhorse").actor.system.impact.moved).toBe(2);
  });

  test.each([1, 2])("quick steps and a drag in parts end together, on a mount of size %i", async (size) => {
    const { table, player, token, drag, places } = await mounted({
      tokens: { Warhorse: [500, 500, { width: size, height: size }] },
    });
    const [seat] = places();
    await table.run(async () => {
      for (const x of [600, 700, 800]) await token("Knight", player).move({ x, y: 500 }, { method: "keyboard" });
    });
    expect(places()).toEqual([
      { ...seat, x: 800 },
      { x: 800, y: 500 },
    ]);
    await drag(player, "Knight", { x: 900, y: 500, checkpoint: true }, { x: 1200, y: 500 });
    expect(places()).toEqual([
      { ...seat, x: 1200 },
      { x: 1200, y: 500 },
    ]);
  });

  test.each(Object.keys(GRID_TYPES))("on %s she keeps her seat when she leads", async (layout) => {
    const { player, drag, places } = await mounted({ grid: { type: GRID_TYPES[layout] } });
    const before = places();
    const step = layout.endsWith("Columns")
      ? { x: 87, y: 150 }
      : layout.endsWith("Rows")
        ? { x: 150, y: 87 }
        : { x: 200, y: 100 };
    const expected = before.map(({ x, y }) => ({ x: x + step.x, y: y + step.y }));
    await drag(player, "Knight", expected[0]);
    for (const [index, place] of places().entries()) expect(apart(place, expected[index])).toBeLessThan(2);
  });

  test("she rises with it", async () => {
    const { place, token } = await mounted();
    await place("Warhorse", { elevation: 6 });
    expect(token("Knight").elevation).toBe(6);
  });

  test("her player cannot lead it through a gap that only she fits, but the GM can", async () => {
    const walls = [{ c: [800, 0, 800, 500] }, { c: [800, 580, 800, 2000] }];
    const { gm, player, drag, places } = await mounted({ walls });
    await drag(player, "Knight", { x: 900, y: 500 });
    expect(places()).toEqual(both(500, 500));
    expect(told(player)).toEqual([expect.stringContaining("cannot get through")]);
    await drag(gm, "Knight", { x: 900, y: 500 });
    expect(places()).toEqual(both(900, 500));
  });

  test.each(["Knight", "Warhorse"])("a drag of the %s with no GM there is followed when one comes", async (leader) => {
    const { table, gm, player, token, drag, places } = await mounted();
    await table.run(gm.game.actors.getName("Warhorse").update({ [`ownership.${player.game.user.id}`]: 3 }));
    await drag(player, "Knight", { x: 600, y: 500 });
    gm.leave();
    await table.settle();
    await drag(player, leader, { x: 900, y: 700 });
    expect(apart(...places(player))).toBeGreaterThan(300);
    await table.join("gm");
    expect(places(player)).toEqual(both(900, 700));
    expect(saddleOf(token("Knight", player))).not.toBeNull();
  });

  test("once she has dismounted they go their own ways", async () => {
    const { table, player, token, drag, places } = await mounted();
    await table.run(player.game.footing.act({ action: "dismount", actor: token("Knight", player) }));
    expect(places()[0].y).toBe(400);
    await drag(player, "Knight", { x: 100, y: 100 });
    expect(places()).toEqual([
      { x: 100, y: 100 },
      { x: 500, y: 500 },
    ]);
  });

  test("a copy of her is on foot, and leaves the pair alone", async () => {
    const { table, gm, scene, token, drag, places } = await mounted();
    const { _id, ...source } = token("Knight").toObject();
    await table.run(scene.createEmbeddedDocuments("Token", [{ ...source, name: "Copy", x: 100 }]));
    expect(saddleOf(token("Copy"))).toBeNull();
    await drag(gm, "Copy", { x: 200, y: 500 });
    expect(places()).toEqual(both(500, 500));
    expect(saddleOf(token("Knight")).mount).toBe(token("Warhorse").id);
  });
});

/** What three metres take out of a warhorse. Grit charges nothing for moving. */
const TIRED = { impact: { moved: 3 }, grit: {}, ground: { actionPoints: { value: 3, max: 9 } } };
const UNHORSING = { impact: 30, grit: 6, ground: 16 };

describe.each(IN_TURN)("a rider and her mount in $ruleSet on v$generation", (options) => {
  const mounted = (more) => mountedWith({ ...options, ...more });

  test.each([
    ["Knight", "Warhorse"],
    ["Warhorse", "Knight"],
  ])("a drag of the %s moves the %s too, once, and tires only the mount", async (leader, follower) => {
    const { table, gm, player, token, drag, fight, moves, places } = await mounted();
    await table.join("gm2");
    await table.join("gm");
    await fight("Knight", "Warhorse");
    const statsOf = (name) => plain(token(name).actor.toObject().system[options.ruleSet]);
    const knight = statsOf("Knight");
    await drag(leader === "Knight" ? player : gm, leader, { x: 700, y: 500 }, { x: 700, y: 600 });
    expect(places(player)).toEqual(both(700, 600));
    expect(moves).toEqual([leader, follower]);
    expect([statsOf("Knight"), statsOf("Warhorse")]).toEqual([knight, expect.objectContaining(TIRED[options.ruleSet])]);
    expect(told(player)).toEqual([]);
  });

  test.each([
    ...["square", "oddRows", "evenRows", "oddColumns", "evenColumns"].map((layout) => [layout, true]),
    ["square", false],
  ])(
    "unhorsed beside a parapet on %s, she lands prone on the near side; the GM is looking: %s",
    async (layout, view) => {
      const { table, gm, scene, token, strike, place, places } = await mounted({
        grid: { type: GRID_TYPES[layout] },
        view,
        tokens: { Troll: [100, 100] },
      });
      const [knight, horse] = [token("Knight"), token("Warhorse")];
      const line = Math.round(horse.y + horse.getSize().height - 5);
      await table.run(scene.createEmbeddedDocuments("Wall", [{ c: [0, line, 2000, line] }]));
      await place("Troll", { x: horse.x, y: horse.y - 230 });
      const before = places();
      const card = await strike("Troll", "Knight", UNHORSING[options.ruleSet]);
      expect(saddleOf(knight)).toBeNull();
      expect(knight.hasStatusEffect("prone")).toBe(true);
      expect(centreOf(knight).y).toBeLessThan(line);
      expect(apart(centreOf(knight), centreOf(horse))).toBeLessThan(215);
      expect(apart(positionOf(knight), knight.getSnappedPosition(knight._source))).toBeLessThan(1);
      expect([...cellsOf(horse), ...cellsOf(token("Troll"))]).not.toContain(cellsOf(knight)[0]);
      await table.run(gm.game.footing.undo(card));
      expect(places()).toEqual(before);
      expect(saddleOf(knight).mount).toBe(horse.id);
    },
  );

  test("deleting the mount leaves her on foot and on the grid, without a warning", async () => {
    const { table, gm, player, token, drag } = await mounted({
      tokens: { Warhorse: [500, 500, { width: 1, height: 1 }] },
    });
    await table.run(token("Warhorse").delete());
    expect(saddleOf(token("Knight"))).toBeNull();
    expect(positionOf(token("Knight"))).toEqual({ x: 500, y: 500 });
    await drag(player, "Knight", { x: 700, y: 500 });
    expect(positionOf(token("Knight")).x).toBe(700);
    expect([...told(gm), ...told(player)]).toEqual([]);
  });
});
