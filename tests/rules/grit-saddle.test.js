import { describe, expect, test } from "vitest";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { fighter, mounted, play } from "../support/grit.js";

const STEP = { cells: 1, metres: 1 };
const blow = (target, damage, options = {}) =>
  play("blow", mounted(options), {
    target,
    inputs: { damage, damageType: "cutting" },
    house: { spineAndNerves: false },
    ...options,
  });
const act = (action, man, options) =>
  play(action, [{ ...man, saddle: undefined }, fighter("foe")], { actor: "man", ...options });

describe("keeping the saddle", () => {
  test.each([
    ["man", 5, true, undefined],
    ["man", 6, true, [3, 5]],
    ["man", 8, true, [3, 6]],
    ["man", 9, true, [3, 7]],
    ["man", 6, false, [3, 6]],
    ["horse", 5, true, undefined],
    ["horse", 6, true, [5, 6]],
    ["horse", 9, true, [5, 8]],
    ["horse", 9, false, [5, 9]],
  ])("%s takes %i, military saddle %s: the rider rolls %j", async (target, damage, military, roll) => {
    const result = await blow(target, damage, { military });
    expect(result.rolled("saddle")).toEqual(roll);
    expect(Object.values(result.parts).map(({ id, who }) => [id, who])).toEqual(roll ? [["saddle", "man"]] : []);
  });

  test.each([
    [[6], { posture: "standing", saddle: { mount: "horse" }, stats: { bashing: 0 } }],
    [[5], { posture: "prone", saddle: undefined, stats: { bashing: 1 } }],
    [[1], { posture: "prone", saddle: undefined, stats: { bashing: 3 } }],
  ])("on a Wounded horse, %j", async (saddle, man) => {
    expect(await blow("horse", 6, { dice: { saddle } })).toMatchObject({ man, horse: { posture: "standing" } });
  });

  test("the fall starts no further check, but can knock him out", async () => {
    expect(Object.keys((await blow("man", 7)).parts)).toEqual(["saddle"]);
    expect((await blow("man", 9)).man.conditions).toEqual(["unconscious"]);
  });

  test("an Incapacitated rider falls without a roll", async () => {
    expect(await blow("man", 10)).toMatchObject({ prompts: [], man: { saddle: undefined, posture: "prone" } });
  });

  test("is not rolled when it is switched off", async () => {
    expect(await blow("man", 6, { house: { saddleChecks: false } })).toMatchObject({
      prompts: [],
      man: { posture: "standing" },
    });
  });
});

describe("a mount that goes down", () => {
  const land = (landing, options) => blow("horse", 11, { dice: { landing }, ...options });
  const summary = ({ man }) => [man.posture, man.conditions, man.stats.bashing, man.stats.actionA, man.stats.actionB];

  test.each([10, 11])(
    "from %i levels has the rider roll Dexterity + Ride at 8, in any saddle and state of health",
    async (damage) => {
      expect(
        (await blow("horse", damage, { military: false, man: { stats: { lethal: 7 } } })).rolled("landing"),
      ).toEqual([5, 8]);
    },
  );

  test.each([
    [[1], "heavyFall", ["prone", [], 3, 0, 0]],
    [[1], "pinned", ["prone", ["pinned"], 0, 0, 0]],
    [[7], undefined, ["prone", [], 1, 0, 0]],
    [[8], undefined, ["standing", ["astride"], 0, 0, 0]],
    [[8, 8], undefined, ["standing", [], 0, 0, 0]],
    [[8, 8, 8], undefined, ["standing", [], 0, 2, 2]],
  ])("%j %s", async (dice, botch, expected) => {
    const result = await land(dice, { picks: { botch } });
    expect(summary(result)).toEqual(expected);
    expect(result.man.saddle).toBeUndefined();
    expect(result.parts.botch?.asks).toBe(botch && "gm");
  });

  test("can have its landing ruled or switched off, and drops an immune rider on his feet", async () => {
    expect((await land([1], { rulings: { landingOutcome: "astride" } })).man.conditions).toEqual(["astride"]);
    expect(summary(await land([], { house: { landingChecks: false } }))).toEqual(["prone", [], 0, 2, 2]);
    expect(summary(await land([], { man: { body: { immune: true } } }))).toEqual(["standing", [], 0, 2, 2]);
  });

  test("leaves a rider who lost his actions with no attack, defence, move or way to stand", async () => {
    const { man } = await land([7]);
    expect((await act("attack", man, { target: "foe" })).refusal).toBe("grit.refusal.spent");
    expect((await act("stand", man)).refusal).toBe("grit.refusal.noAction");
    expect(gritRules.movement.refusal(man, STEP).key).toBe("grit.refusal.noAction");
    expect(gritRules.movement.refusal((await land([8, 8, 8])).man, STEP)).toBeUndefined();
    expect(
      (await act("attack", man, { actor: "foe", target: "man", dice: { attack: [10] } })).parts.defence,
    ).toBeUndefined();
  });
});

describe("a fallen mount", () => {
  const astride = fighter("man", { conditions: ["astride"] });
  const pinned = fighter("man", { conditions: ["pinned"], posture: "prone" });

  test.each([
    [astride, "grit.refusal.astride"],
    [pinned, "refusal.pinned"],
  ])("forbids attacking and moving", async (man, reason) => {
    expect((await act("attack", man, { target: "foe" })).refusal).toBe(reason);
    expect(gritRules.movement.refusal(man, STEP).key).toBe(reason);
    expect(gritRules.movement.refusal(man, { cells: 0, metres: 0 })).toBeUndefined();
  });

  test("takes part of an action to get off", async () => {
    expect((await act("getOff", astride)).man).toMatchObject({ conditions: [], stats: { actionA: 2, actionB: 1 } });
    expect((await act("getOff", pinned)).refusal).toBe("grit.refusal.not.astride");
  });

  test.each([
    [[7], []],
    [[6], ["pinned"]],
  ])("takes an action and Strength + Athletics at 7 to get free of: %j", async (getFree, conditions) => {
    const result = await act("getFree", pinned, { dice: { getFree } });
    expect(result.rolled("getFree")).toEqual([3, 7]);
    expect(result.man).toMatchObject({ conditions, posture: "prone", stats: { actionB: 0 } });
    expect((await act("stand", pinned)).refusal).toBe("refusal.pinned");
  });
});
