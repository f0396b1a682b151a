import { describe, expect, test } from "vitest";
import { defence, wrestleChance } from "../../module/rules/ground/index.ts";

const MAN = { strength: 10, wrestling: 20 };
const chance = (thrower, target, house) =>
  wrestleChance({ thrower: { ...MAN, ...thrower }, target: { ...MAN, ...target } }, house).chance;

describe("the chance of a throw", () => {
  test.each([
    ["equals", {}, {}, 60],
    ["a point of strength", { strength: 11 }, {}, 65],
    ["ten points of wrestling", {}, { wrestling: 30 }, 55],
    ["mail against plate", { kitKg: 15 }, { kitKg: 28 }, 73],
    ["a reeling target", {}, { reeling: true }, 80],
    ["his defence", {}, { defence: 20 }, 40],
    ["a negative defence", {}, { defence: -5 }, 65],
    ["his wounds", {}, { woundPenalty: 3 }, 63],
    ["the thrower's wounds", { woundPenalty: 3 }, {}, 57],
    ["two friends", {}, { friends: 2 }, 52],
    ["a half, rounded up", { wrestling: 21 }, {}, 61],
    ["a half below, rounded up", { wrestling: 19 }, {}, 60],
    ["a half that binary fractions blur", { kitKg: 16.1 }, { kitKg: 0.6 }, 45],
    ["just under a half", {}, { kitKg: 0.49 }, 60],
    ["just above the least", {}, { defence: 49 }, 11],
    ["below the least", {}, { defence: 51 }, 10],
    ["just under the best", {}, { defence: -34 }, 94],
    ["above the best", {}, { defence: -36 }, 95],
  ])("%s", (_, thrower, target, expected) => expect(chance(thrower, target)).toBe(expected));

  test("follows the house table", () => {
    expect(chance({ wrestling: 30 }, { kitKg: 10 }, { wrestleBase: 30, skillWeight: 1, kitWeight: 2 })).toBe(60);
  });

  test.each([
    [{ strength: Number.NaN }, {}, "thrower.strength"],
    [{ woundPenalty: -1 }, {}, "thrower.woundPenalty"],
    [{}, { wrestling: "20" }, "target.wrestling"],
    [{}, { kitKg: -3 }, "target.kitKg"],
    [{}, { defence: Infinity }, "target.defence"],
    [{}, { friends: 1.5 }, "target.friends"],
    [{}, { reeling: "yes" }, "target.reeling"],
  ])("names the bad field in %j, %j", (thrower, target, field) => expect(() => chance(thrower, target)).toThrow(field));

  test("names a missing wrestler, and a skill that would weigh as much as strength", () => {
    expect(() => wrestleChance({ thrower: MAN })).toThrow("target");
    expect(() => chance({}, {}, { skillWeight: 5 })).toThrow("house.skillWeight");
  });
});

describe("defence", () => {
  test.each([
    [{ posture: "standing" }, 32],
    [{ posture: "kneeling" }, 24],
    [{ posture: "prone" }, 2],
    [{ posture: "standing", closed: true }, 24.8],
    [{ posture: "prone", closed: true }, -5.2],
    [{ posture: "prone", weapon: undefined, shield: undefined }, -10],
  ])("own 10, weapon 10, shield 12, %j", (more, expected) => {
    expect(defence({ own: 10, weapon: 10, shield: 12, ...more }).defence).toBe(expected);
  });

  test("a closed shield keeps under half its worth, whatever the house says", () => {
    expect(defence({ own: 0, shield: 10, closed: true }, { closedShield: 0.2 }).defence).toBe(2);
    expect(() => defence({ own: 0 }, { closedShield: 0.5 })).toThrow("house.closedShield");
  });

  test.each(["own", "weapon", "shield", "posture", "closed"])("names a bad %s", (field) => {
    expect(() => defence({ own: 10, [field]: "sitting" })).toThrow(field);
  });
});
