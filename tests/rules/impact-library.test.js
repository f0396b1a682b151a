import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { impact } from "../../module/rules/index.ts";

const man = { strength: 4, skill: 6, damageType: "cutting", location: "chest" };
const shortBy = (shortfall, rest, house) =>
  impact.knockback({ ...man, damage: 10 + shortfall, dice: [], ...rest }, house);

describe("the published example", () => {
  const arrow = { ...man, damage: 15, damageType: "impaling" };

  test("three dice showing 3, 5, 3 leave him off balance", () => {
    expect(impact.knockback({ ...arrow, dice: [3, 5, 3] })).toMatchObject({
      value: 12,
      total: 14,
      outcome: "offBalance",
      pushMetres: 0,
      actionPointsLost: 1,
      falls: false,
    });
  });

  test("its odds are exact", () => {
    expect(impact.odds({ ...arrow, diceCount: 3 })).toEqual({
      steady: 81 / 216,
      offBalance: 79 / 216,
      knockedBack: 46 / 216,
      knockedOver: 10 / 216,
    });
  });
});

test.each([
  ["impaling", 12],
  ["cutting", 10],
  ["blunt", 8],
])("%s damage makes the value %d", (damageType, value) => {
  expect(shortBy(0, { damageType }).value).toBe(value);
});

test.each([
  ["hand", 12, 12],
  ["arm", 12, 12],
  ["head", 10, 10],
  ["eyes", 10, 10],
  ["throat", 10, 10],
  ["chest", 10, 10],
  ["abdomen", 10, 10],
  ["groin", 10, 10],
  ["leg", 8, 10],
])("a hit to the %s makes the value %d on foot and %d mounted", (location, onFoot, mounted) => {
  expect([shortBy(0, { location }).value, shortBy(0, { location, mounted: true }).value]).toEqual([onFoot, mounted]);
});

test.each([
  [-1, "steady", 0, 0, false],
  [0, "steady", 0, 0, false],
  [0.5, "offBalance", 0, 1, false],
  [3, "offBalance", 0, 1, false],
  [3.5, "knockedBack", 1, 2, false],
  [6, "knockedBack", 1, 2, false],
  [6.5, "knockedBack", 1, 2, false],
  [7, "knockedOver", 1, 2, true],
  [40, "knockedOver", 1, 2, true],
])("a shortfall of %d is %s", (shortfall, outcome, pushMetres, actionPointsLost, falls) => {
  expect(shortBy(shortfall)).toMatchObject({ outcome, pushMetres, actionPointsLost, falls });
});

test.each([
  [5.5, "knockedBack"],
  [6, "knockedOver"],
  [6.5, "knockedOver"],
])("with the house switch a shortfall of %d is %s", (shortfall, outcome) => {
  expect(shortBy(shortfall, {}, { sixKnocksOver: true }).outcome).toBe(outcome);
});

test.each([
  [0, 0, 0, false],
  [1, 1, 1, false],
  [1, 0.5, 0.5, true],
  [1, 0, 0, true],
  [4, 2, 2, false],
  [4, 1.5, 1.5, true],
  [4, 1, 1, true],
  [7, 9, 2, true],
  [7, 1, 1, true],
])("short by %d with %d points, he pays %d; falls: %s", (shortfall, actionPoints, actionPointsLost, falls) => {
  expect(shortBy(shortfall, { actionPoints })).toMatchObject({ actionPointsLost, falls });
});

test("a rider pays the points and is never pushed", () => {
  expect(shortBy(4, { mounted: true })).toMatchObject({ pushMetres: 0, actionPointsLost: 2, falls: false });
  expect(shortBy(7, { mounted: true })).toMatchObject({ pushMetres: 0, falls: true });
});

test("decimal damage on a boundary stays on it", () => {
  expect(impact.knockback({ ...man, strength: 1.3, damage: 10.3, dice: [] }).outcome).toBe("offBalance");
});

test.each([
  ["strength", { strength: Number.NaN }],
  ["skill", { skill: "6" }],
  ["damage", { damage: Infinity }],
  ["damage", { damage: -1 }],
  ["damageType", { damageType: "fire" }],
  ["location", { location: "toString" }],
  ["impairment", { impairment: 1 }],
  ["actionPoints", { actionPoints: -1 }],
  ["mounted", { mounted: "no" }],
  ["dice", { dice: [7] }],
  ["dice", { dice: [1.5] }],
  ["dice", { dice: [1, 1, 1, 1] }],
  ["dice", { dice: undefined }],
  ["dice", { strength: -3.5, dice: [1] }],
])("bad input names %s: %o", (field, input) => {
  expect(() => shortBy(0, input)).toThrow(field);
});

test("an unknown house key is refused", () => {
  expect(() => shortBy(0, {}, { sixKnockOver: true })).toThrow("sixKnockOver");
});

test("the best count has the best chance of steady, then of not falling, then the fewest dice", () => {
  const throwsOf = (count) =>
    count === 0 ? [[]] : throwsOf(count - 1).flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face]));
  const blows = fc.record({
    skill: fc.integer({ min: -4, max: 7 }),
    damage: fc.integer({ min: 0, max: 30 }),
    actionPoints: fc.integer({ min: 0, max: 3 }),
  });
  const check = (blow) => {
    const input = { ...man, ...blow };
    const ranks = Array.from({ length: Math.floor((4 + blow.skill) / 3) + 1 }, (_, count) => {
      const results = throwsOf(count).map((dice) => impact.knockback({ ...input, dice }));
      const share = (counts) => (results.filter(counts).length * 216) / results.length;
      expect(impact.odds({ ...input, diceCount: count }).steady).toBeCloseTo(
        share((each) => each.outcome === "steady") / 216,
        12,
      );
      return [-share((each) => each.outcome === "steady"), share((each) => each.falls), count];
    });
    const [best] = ranks.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
    expect(impact.bestDiceCount(input)).toBe(best[2]);
  };
  fc.assert(fc.property(blows, check), { seed: 1, numRuns: 150 });
});
