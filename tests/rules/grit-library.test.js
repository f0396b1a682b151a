import { describe, expect, test } from "vitest";
import { chances } from "../../module/rules/grit/dice.ts";
import * as grit from "../../module/rules/grit/index.ts";

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const throwsOf = (count) =>
  count === 0 ? [[]] : throwsOf(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face]));

describe("counting a pool", () => {
  test.each([
    [[6], 6, 1, false],
    [[5], 6, 0, false],
    [[7, 1, 3], 6, 0, false],
    [[7, 1, 1], 6, 0, false],
    [[7, 8, 1], 6, 1, false],
    [[5, 1], 6, 0, true],
    [[10, 10], 6, 2, false],
    [[], 6, 0, false],
    [[2], 0, 1, false],
    [[1], 1, 0, true],
    [[10, 9], 14, 1, false],
    [[6, 5], undefined, 1, false],
  ])("%j at %s is %i successes, botch %s", (dice, difficulty, successes, botch) => {
    expect(grit.roll({ dice, difficulty })).toEqual({ successes, botch });
  });
});

describe("odds", () => {
  test.each([
    [5, 0.72, 0.07],
    [6, 0.65, 0.09],
    [7, 0.56, 0.11],
  ])("two dice at %i pass %d and botch %d", (difficulty, success, botch) => {
    expect(grit.odds({ pool: 2, difficulty })).toEqual({
      success: expect.closeTo(success, 10),
      botch: expect.closeTo(botch, 10),
    });
  });

  test.each([2, 3, 6, 8, 10])("agree with every throw of four dice at %i", (difficulty) => {
    const results = throwsOf(4).map((dice) => grit.roll({ dice, difficulty }));
    const share = (counts) => results.filter(counts).length / results.length;
    expect(grit.odds({ pool: 4, difficulty }).botch).toBeCloseTo(
      share(({ botch }) => botch),
      12,
    );
    for (const needed of [1, 2, 3, 4, 5]) {
      expect(chances(4, difficulty).atLeast(needed)).toBeCloseTo(
        share(({ successes }) => successes >= needed),
        12,
      );
    }
  });

  test.each([0, -3])("a pool of %i fails without botching", (pool) => {
    expect(grit.odds({ pool, difficulty: 6 })).toEqual({ success: 0, botch: 0 });
  });
});

describe("footing difficulties", () => {
  const levels = ["bruised", "hurt", "wounded", "mauled", "crippled", "incapacitated"];

  test.each([
    ["walker", false, [null, null, 5, 6, 7, null]],
    ["walker", true, [null, null, 5, 6, 7, null]],
    ["rider", true, [null, null, 5, 6, 7, null]],
    ["rider", false, [null, null, 6, 7, 8, null]],
    ["mount", true, [null, null, 6, 7, 8, 8]],
    ["mount", undefined, [null, null, 7, 8, 9, 8]],
  ])("a hurt %s, military saddle %s", (injured, militarySaddle, expected) => {
    expect(levels.map((level) => grit.footingDifficulty({ level, injured, militarySaddle }))).toEqual(expected);
  });

  test("follow the house table, up to 10", () => {
    expect(grit.footingDifficulty({ level: "wounded", injured: "walker" }, { woundedDifficulty: 3 })).toBe(3);
    expect(grit.footingDifficulty({ level: "crippled", injured: "mount" }, { crippledDifficulty: 10 })).toBe(10);
  });
});

test.each([
  [[1, 7], "botched"],
  [[7, 7], "fell"],
  [[8, 1], "fell"],
  [[], "fell"],
  [[8, 7], "astride"],
  [[8, 8], "onFeet"],
  [[8, 8, 8], "ready"],
  [[8, 9, 10, 10], "ready"],
])("a landing of %j is %s", (dice, outcome) => {
  expect(grit.landing({ dice })).toEqual({ outcome });
});

test.each([
  ["dice[1]", () => grit.roll({ dice: [3, 11], difficulty: 6 })],
  ["dice[0]", () => grit.landing({ dice: [0] })],
  ["dice", () => grit.landing({})],
  ["difficulty", () => grit.roll({ dice: [3], difficulty: Number.NaN })],
  ["difficulty", () => grit.odds({ pool: 2, difficulty: "6" })],
  ["pool", () => grit.odds({ pool: 2.5, difficulty: 6 })],
  ["pool", () => grit.odds({ pool: 1e9, difficulty: 6 })],
  ["level", () => grit.footingDifficulty({ level: "grazed", injured: "walker" })],
  ["injured", () => grit.footingDifficulty({ level: "hurt", injured: "horse" })],
  ["militarySaddle", () => grit.footingDifficulty({ level: "hurt", injured: "rider", militarySaddle: "yes" })],
  ["house.landingDifficulty", () => grit.landing({ dice: [8] }, { landingDifficulty: 11 })],
  ["input", () => grit.roll()],
])("bad input names %s", (field, call) => {
  expect(call).toThrow(`${field} must be`);
});
