// `game.footing.push`, and what any push meets: walls, other creatures and ledges.
import { describe, expect, test } from "vitest";
import { grit, impact } from "../../module/rules/index.ts";
import { IN_TURN, recordOf } from "../support/fight.js";
import { centreOf, GRID_TYPES, ledgeAt, positionOf, saddleOf } from "./stage.js";
import { chasm, everything, harmOf, UNHURT, yard } from "./yard.js";

test("the library's tables of falls", () => {
  const damage = {
    0: 0,
    0.5: 2,
    0.6: 4,
    1: 4,
    2: 6,
    4: 8,
    4.1: 10,
    7: 10,
    10: 12,
    15: 14,
    15.1: 16,
    20: 16,
    45: 26,
    46: 28,
    900: 28,
  };
  for (const [metres, expected] of Object.entries(damage))
    expect(impact.fallDamage({ metres: Number(metres) })).toEqual({ damage: expected });
  const levels = [2.9, 3, 5.9, 30, 30.1, 99].map((metres) => Object.values(grit.fallDamage({ metres })));
  expect(levels).toEqual([
    [0, false],
    [1, false],
    [1, false],
    [10, false],
    [10, true],
    [10, true],
  ]);
  for (const rules of [impact, grit])
    for (const metres of [-1, Number.NaN, "3", undefined])
      expect(() => rules.fallDamage({ metres })).toThrow(/^metres must be/);
});

describe.each(IN_TURN)("in $ruleSet on v$generation", (options) => {
  const { ruleSet } = options;

  test("one is pushed into another, who goes over the ledge, and one Undo takes it all back", async () => {
    const { gm, token, x, push, call, weaken, headline, lines, offers, height } = await yard({
      ...options,
      tokens: { Brannoc: [400, 500], Isolde: [600, 500] },
      regions: [chasm(700, 6)],
    });
    await weaken("Isolde");
    const before = everything(gm);
    const card = await push("Brannoc", 3);
    expect([x("Brannoc"), x("Isolde"), offers(card)]).toEqual([500, 600, ["Does Isolde go over the edge, 6 m down?"]]);
    await call("decide", card, true);
    const isolde = token("Isolde");
    expect([x("Isolde"), height("Isolde"), isolde.hasStatusEffect("prone")]).toEqual([700, -6, true]);
    expect(harmOf(isolde, ruleSet)).toBe({ impact: "serious", grit: 2, ground: 3 }[ruleSet]);
    expect(headline(card)).toBe("Brannoc slams into Isolde.");
    expect(lines(card)).toContain("Isolde goes over the edge and falls 6 m.");
    expect(lines(card).join()).not.toContain("stops at the brink");
    await call("correct", card, { metres: 1 });
    expect([x("Brannoc"), x("Isolde"), height("Isolde"), harmOf(isolde, ruleSet)]).toEqual([
      500,
      600,
      0,
      UNHURT[ruleSet],
    ]);
    await call("correct", card, { metres: 2 });
    expect(height("Isolde")).toBe(-6);
    await call("undo", card);
    expect(everything(gm)).toEqual(before);
  });

  test("a rider goes over with his mount, and lands beside it below", async () => {
    const { gm, token, mount, push, call, weaken, height } = await yard({
      ...options,
      tokens: { Warhorse: [500, 500, { width: 1, height: 1 }], Knight: [400, 500] },
      regions: [ledgeAt(600, 0, 100, 1500, { system: { depth: 6 } })],
    });
    await weaken("Knight");
    await mount();
    const before = everything(gm);
    const card = await push("Knight", 1);
    await call("decide", card, true);
    const [knight, horse] = [token("Knight"), token("Warhorse")];
    expect([positionOf(horse), positionOf(knight).x, Math.abs(positionOf(knight).y - 500)]).toEqual([
      { x: 600, y: 500 },
      600,
      100,
    ]);
    expect([height("Warhorse"), height("Knight"), saddleOf(knight), knight.hasStatusEffect("prone")]).toEqual([
      -6,
      -6,
      null,
      true,
    ]);
    expect(harmOf(knight, ruleSet)).toBe({ impact: "serious", grit: 2, ground: 3 }[ruleSet]);
    await call("undo", card);
    expect(everything(gm)).toEqual(before);
  });
});

test.each(Object.entries(GRID_TYPES))("a chain and a fall on %s, in feet", async (_, type) => {
  const { gm, token, place, snap, push, call, weaken, offers, table, scene, height } = await yard({
    grid: { type, distance: 5, units: "ft" },
    tokens: { Brannoc: [500, 500], Isolde: [1200, 1200] },
  });
  await weaken("Isolde");
  await snap("Brannoc");
  const down = type >= GRID_TYPES.oddColumns;
  const along = ({ x, y }, pixels) => (down ? { x, y: y + pixels } : { x: x + pixels, y });
  await place("Isolde", along(positionOf(token("Brannoc")), 100));
  const rim = along(centreOf(token("Isolde")), 55);
  const region = down
    ? ledgeAt(0, rim.y, 2000, 500, { system: { depth: 6.096 } })
    : ledgeAt(rim.x, 0, 500, 2000, { system: { depth: 6.096 } });
  await table.run(scene.createEmbeddedDocuments("Region", [region]));
  const before = everything(gm);
  const card = await push("Brannoc", 3, along(centreOf(token("Brannoc")), -300));
  expect(offers(card)).toEqual(["Does Isolde go over the edge, 20 ft down?"]);
  await call("decide", card, true);
  expect([height("Isolde"), harmOf(token("Isolde"), "impact")]).toEqual([-6.096, "serious"]);
  await call("undo", card);
  expect(everything(gm)).toEqual(before);
});

test("a distance or depth that makes no sense is refused by name", async () => {
  const { table, gm, scene, push, blow } = await yard({
    tokens: { Brannoc: [400, 500], Skeleton: [500, 500] },
    regions: [chasm(900, 6)],
  });
  const before = everything(gm);
  for (const metres of [0, -1, 101, Number.NaN, "far", undefined])
    await expect(push("Skeleton", metres)).rejects.toThrow(/Length of the push|^metres /);
  await expect(blow("Skeleton", { damage: 5, push: -1 })).rejects.toThrow(/push/);
  await expect(push("Skeleton", 1, { x: 1 })).rejects.toThrow(/from/);
  const [ledge] = scene.regions.contents[0].behaviors.contents;
  for (const depth of [-1, 1001, "deep"]) await table.run(ledge.update({ "system.depth": depth }).catch(() => {}));
  expect(gm.errors.splice(0).map(String)).toEqual(Array(3).fill(expect.stringContaining("system.depth")));
  expect([ledge.system.depth, everything(gm)]).toEqual([6, before]);
});

test("a player's push on another's token waits for the GM", async () => {
  const { table, token, x } = await yard({ tokens: { Brannoc: [400, 500], Skeleton: [500, 500] } });
  const player = await table.join("player1");
  const push = (target, from) =>
    table.run(player.game.footing.push({ target: token(target, player), from: token(from, player), metres: 1 }));
  expect(recordOf(await push("Skeleton", "Brannoc")).runs[0].question.asks).toBe("gm");
  await push("Brannoc", "Skeleton");
  expect([x("Brannoc"), x("Skeleton")]).toEqual([300, 500]);
});
