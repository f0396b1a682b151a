import { describe, expect, test } from "vitest";
import { dnd5eRules } from "../../module/companion/rules/dnd5e-table.ts";
import { gritFooting } from "../../module/companion/rules/grit-footing.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { ORDINARY_MAN } from "../../module/rules/ground/types.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { fighter } from "../support/grit.js";
import { creature, playAction } from "../support/rules.js";

const DOTS = { dexterity: 1, athletics: 1, ride: 1 };
const IMPACT = { strength: 1, athletics: 1, acrobatics: 0, actionPoints: { value: 6, max: 6 }, wounds: {} };
const CASES = [
  ["Impact", impactRules, IMPACT, 1, 20],
  ["Grit", gritRules, fighter("a", { stats: DOTS }).stats, 4, 8],
  ["Ground", groundRules, { ...ORDINARY_MAN, strength: 10 }, 5, 12],
  ["dnd5e", dnd5eRules, { count: 1, faces: 20, terms: {} }, 5, 25],
  ["World of Darkness", gritFooting, { dots: DOTS }, 4, 8],
];

describe.each(CASES)("a footing check with no blow in %s", (_, rules, stats, easy, hard) => {
  async function run(calls, options = {}) {
    let results;
    const begin = function* (play) {
      results = [];
      for (const call of calls) results.push(yield* rules.footingCheck(play, call));
    };
    const ruleSet = { ...rules, actions: { quake: { targets: "none", anonymous: true, begin } } };
    const creatures = [
      creature("a", { stats }),
      creature("b", { stats }),
      creature("down", { stats, posture: "prone" }),
    ];
    const played = await playAction(ruleSet, { action: "quake", actor: "a", creatures, ...options });
    return { ...played, results, pushed: played.pushes };
  }

  test("fells whoever fails, and leaves the headline to the caller", async () => {
    const { results, creatures, headline, pushed } = await run([
      { who: "a", difficulty: easy, scope: "a" },
      { who: "b", difficulty: hard, scope: "b" },
      { who: "down", difficulty: hard, scope: "down" },
    ]);
    expect(results.map((result) => result?.falls)).toEqual([false, true, undefined]);
    expect(results[0].headline.text.key).toBe("check.stays");
    expect([creatures.a.posture, creatures.b.posture]).toEqual(["standing", "prone"]);
    expect([headline, pushed]).toEqual([undefined, []]);
  });

  test("pushes only by the flag, and from where it is told", async () => {
    const from = { x: 1, y: 2 };
    const { pushed } = await run([
      { who: "a", difficulty: hard, scope: "a", pushes: true, from },
      { who: "b", difficulty: hard, scope: "b" },
    ]);
    expect(pushed).toMatchObject([{ who: "a", from }]);
  });

  test("keeps prompts and rulings apart by scope", async () => {
    const calls = ["a", "b"].map((who) => ({ who, difficulty: hard, scope: who }));
    const { results, asked } = await run(calls, { rulings: { "a-outcome": "steady", "a-balanceOutcome": "pass" } });
    expect(results.map(({ falls }) => falls)).toEqual([false, true]);
    for (const { who, parts } of asked) expect(parts[0].id.split("-")[0]).toBe(who);
  });
});
