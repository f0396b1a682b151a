// Planning a push or a landing is the same in every rule set. These are the ways in which Grit and Ground ask for one.
import { describe, expect, test } from "vitest";
import { loadDice, recordOf } from "../support/fight.js";
import { cellsOf, GRID_TYPES, ledgeAt, positionOf, saddleOf, stage } from "./stage.js";

describe("Grit's push of one cell", () => {
  const tokens = { Troll: [300, 450], Brannoc: [500, 500] };

  test.each([
    [13, "on half-metre cells, with the GM on another scene", { grid: { distance: 0.5 }, view: false }, 600],
    [14, "on 5 ft cells", { grid: { distance: 5, units: "ft" } }, 600],
    [13, "without a grid, in feet", { grid: { type: 0, distance: 1, units: "ft" } }, 828],
    [14, "at a shut door", { walls: [{ c: [600, 0, 600, 900], door: 1 }] }, 500],
  ])("v%i, %s", async (generation, _, scene, x) => {
    const { table, gm, token } = await stage({ generation, ruleSet: "grit", tokens, ...scene });
    await table.run(gm.game.footing.blow({ attacker: token("Troll"), target: token("Brannoc"), damage: 1 }));
    expect(positionOf(token("Brannoc"))).toEqual({ x, y: 500 });
  });

  test("is rolled against at a ledge of the fight's own scene, and stops at the brink", async () => {
    const { table, gm, token, strike } = await stage({
      generation: 14,
      ruleSet: "grit",
      view: false,
      tokens: { Isolde: [400, 500], Brannoc: [500, 500] },
      regions: [ledgeAt(600, 0, 300, 900)],
    });
    loadDice(gm);
    const card = await strike("Isolde", "Brannoc", 1);
    expect(recordOf(card).runs[1].transcript.answers).toHaveProperty("ledge");
    expect(positionOf(token("Brannoc")).x).toBe(500);
    await table.run(gm.game.footing.decide(card, true));
    expect(positionOf(token("Brannoc")).x).toBe(600);
  });
});

test.each([
  ["grit", 13, "oddRows", 6],
  ["ground", 14, "square", 16],
  ["ground", 13, "evenColumns", 16],
])(
  "in %s on v%i and %s, a rider unhorsed beside a parapet lands on the near side",
  async (ruleSet, generation, layout, damage) => {
    const { gm, token, strike, mount, snap } = await stage({
      generation,
      ruleSet,
      grid: { type: GRID_TYPES[layout] },
      tokens: { Brannoc: [300, 500], Knight: [500, 300], Warhorse: [500, 500] },
      walls: [{ c: [760, 0, 760, 2000] }],
    });
    loadDice(gm);
    await snap("Warhorse");
    await mount();
    await strike("Brannoc", "Knight", damage);
    const knight = token("Knight");
    expect([saddleOf(knight), knight.hasStatusEffect("prone")]).toEqual([null, true]);
    expect(knight.getCenterPoint(knight._source).x).toBeLessThan(760);
    expect(cellsOf(token("Warhorse"))).not.toContain(cellsOf(knight)[0]);
  },
);
