import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fold, withoutOldest } from "../../../module/flow/ledger/fold.ts";
import {
  amend,
  amendmentBetween,
  BY_HAND,
  COMBAT_END,
  MOST_STEPS,
  outlived,
} from "../../../module/flow/ledger/ledger.ts";
import { reconcile } from "../../../module/flow/ledger/reconcile.ts";
import { applyOperation } from "../../../module/rules/engine/consequence.ts";
import { stateOf } from "../../../module/rules/engine/creature.ts";
import { differences } from "../../../module/rules/engine/differences.ts";
import { houseDefaults } from "../../../module/rules/engine/house.ts";
import { gritRules } from "../../../module/rules/grit/rule-set.ts";
import { legInjury } from "../../../module/rules/legs/injuries.ts";
import { fighter } from "../../support/grit.js";

const WHOLE = stateOf(fighter("man"));
const EMPTY = { base: { ...WHOLE, stats: { grit: WHOLE.stats } }, since: 0, steps: [] };

const mark = (harm, by) => ({ kind: "adjust", path: `stats.${harm}`, by });
const posture = (posture) => ({ kind: "posture", posture });
const condition = (condition, active = true) => ({ kind: "condition", condition, active });
const shin = (leg) => ({ kind: "set", path: `injuries.shin${leg}`, value: legInjury(leg, "shinBone", "broken") });

const stepOf = (order, source, operations) => ({ id: `${order}-t`, order, source, ruleSet: "grit", operations });
/** Each argument is a source's name and what it does. */
function ledgerOf(...entries) {
  return { ...EMPTY, steps: entries.map(([source, ...operations], index) => stepOf(index + 1, source, operations)) };
}
const without = (ledger, ...sources) => amend(ledger, ({ source }) => sources.includes(source), []);
const GRIT = { ruleSet: gritRules, house: houseDefaults(gritRules.house) };
const rules = () => GRIT;
function stateIn(ledger) {
  const snapshot = fold(ledger, rules);
  return { ...snapshot, stats: snapshot.stats.grit };
}
const found = (ledger, state) => reconcile(ledger, { order: 0, ruleSet: "grit", state }, rules);
const edited = (ledger, ...operations) => found(ledger, operations.reduce(applyOperation, stateIn(ledger)));

describe("taking a step out", () => {
  test("leaves a later fall, and a later standing up", () => {
    const ledger = ledgerOf(["a", posture("prone")], ["b", posture("standing")], ["c", posture("prone")]);
    expect([["a"], ["c"], ["b", "c"]].map((gone) => stateIn(without(ledger, ...gone)).posture)).toEqual([
      "prone",
      "standing",
      "prone",
    ]);
  });

  test("gives a later wound the boxes that it had not found free", () => {
    const ledger = ledgerOf(["a", mark("bashing", 8)], ["b", mark("lethal", 5)]);
    expect(stateIn(ledger)).toMatchObject({
      stats: { bashing: 8, lethal: 2 },
      conditions: ["unconscious"],
      posture: "prone",
    });
    expect(stateIn(without(ledger, "a"))).toMatchObject({
      stats: { bashing: 0, lethal: 5 },
      conditions: [],
      posture: "standing",
    });
  });

  test("gives back no points of a round that has been renewed since", () => {
    const renewal = ["round", { kind: "set", path: "stats.actionA", value: 2 }];
    const ledger = ledgerOf(["a", mark("actionA", -2)], renewal, ["b", mark("actionA", -1)]);
    expect(stateIn(without(ledger, "a")).stats.actionA).toBe(1);
  });

  test("does not heal what has been healed already", () => {
    const healed = edited(ledgerOf(["a", mark("lethal", 3)]), mark("lethal", -2));
    const later = amend(healed, () => false, [stepOf(9, "b", [mark("lethal", 4)])]);
    expect([later, without(later, "a")].map((each) => stateIn(each).stats.lethal)).toEqual([5, 4]);
  });

  test("raises him as far as his legs then allow, and no further", () => {
    const ledger = ledgerOf(["a", shin(0)], ["b", shin(1)], ["stand", posture("standing")]);
    expect([[], ["a"], ["a", "b"]].map((gone) => stateIn(without(ledger, ...gone)).posture)).toEqual([
      "prone",
      "kneeling",
      "standing",
    ]);
  });

  test("shortens a condition to what the other cause gave it", () => {
    const timer = (until) => ({ kind: "timer", key: "reeling", until });
    const ledger = ledgerOf(
      ["a", condition("reeling"), timer(4)],
      ["b", condition("reeling"), timer(2)],
      ["end", { kind: "expire", round: 2 }],
    );
    expect([ledger, without(ledger, "a")].map((each) => stateIn(each).conditions)).toEqual([["reeling"], []]);
  });
});

test("lethal damage that a corrected wound has left no room for kills", () => {
  const ledger = ledgerOf(["a", mark("bashing", 2)], ["b", { ...mark("lethal", 5), overflow: "dead" }]);
  const worse = amend(ledger, ({ source }) => source === "a", [
    { ...ledger.steps[0], operations: [mark("bashing", 6)] },
  ]);
  expect([ledger, worse].map((each) => stateIn(each).conditions)).toEqual([[], ["dead"]]);
});

test("history holds the present fight and the one before, with whatever came between", () => {
  const sources = ["a", COMBAT_END, BY_HAND, COMBAT_END, "rest", "b", COMBAT_END, "c"];
  const ledger = ledgerOf(...sources.map((source) => [source]));
  expect([true, false].map((isFighting) => sources.slice(outlived(ledger, isFighting)))).toEqual([
    ["rest", "b", COMBAT_END, "c"],
    sources,
  ]);
  expect(outlived({ steps: Array(MOST_STEPS + 3).fill({ source: "a" }) }, false)).toBe(3);
});

describe("for any steps", () => {
  const operation = fc.oneof(
    fc
      .tuple(fc.constantFrom("bashing", "lethal", "actionA", "strength"), fc.integer({ min: -6, max: 6 }))
      .map((given) => mark(...given)),
    fc.constantFrom("standing", "kneeling", "prone").map(posture),
    fc.tuple(fc.constantFrom("dead", "unconscious", "reeling"), fc.boolean()).map((given) => condition(...given)),
    fc.constantFrom(shin(0), shin(1), { ...shin(0), value: null }, { kind: "expire", round: 2 }),
    fc.integer({ min: 1, max: 4 }).map((until) => ({ kind: "timer", key: "reeling", until })),
  );
  const operations = fc.array(operation, { maxLength: 3 });
  const source = fc.constantFrom("a", "b", "c");
  const ledgers = (maxLength) =>
    fc
      .array(fc.tuple(source, operations), { maxLength, size: "max" })
      .map((entries) => ledgerOf(...entries.map(([name, list]) => [name, ...list])));
  const states = fc.array(operation, { maxLength: 8 }).map((list) => list.reduce(applyOperation, WHOLE));
  const check = (...given) => fc.assert(fc.property(...given), { seed: 1, numRuns: 200 });

  test("the differences between two states lead from one to the other", () => {
    check(states, states, (from, to) => {
      expect(differences(from, to).reduce(applyOperation, from)).toEqual(to);
    });
  });

  test("a reconciled ledger folds to what was found, and needs nothing more", () => {
    check(ledgers(8), states, (ledger, state) => {
      const once = found(ledger, state);
      expect(stateIn(once)).toEqual(state);
      expect(found(once, state)).toBe(once);
    });
  });

  test("the order of Undos does not matter, and all of them leave the start", () => {
    check(ledgers(10), (ledger) => {
      expect(without(without(ledger, "a"), "b")).toEqual(without(without(ledger, "b"), "a"));
      expect(stateIn(without(ledger, "a", "b", "c"))).toEqual(WHOLE);
    });
  });

  test("a correction that is taken back leaves the ledger as it was", () => {
    check(ledgers(10), operations, (ledger, ruled) => {
      const isRun = (step) => step.source === "a";
      const own = ledger.steps.filter(isRun);
      const corrected = amend(
        ledger,
        isRun,
        own.map((step) => ({ ...step, operations: ruled })),
      );
      expect(amend(corrected, isRun, own)).toEqual(ledger);
    });
  });

  test("whatever is taken out, the track is not overfilled and the helpless lie", () => {
    check(ledgers(10), source, (ledger, gone) => {
      const { stats, conditions, posture } = stateIn(without(ledger, gone));
      expect(Math.min(stats.bashing, stats.lethal, 10 - stats.bashing - stats.lethal)).toBeGreaterThanOrEqual(0);
      if (conditions.includes("dead") || conditions.includes("unconscious")) expect(posture).toBe("prone");
    });
  });

  test("a ledger without its oldest steps folds to the same", () => {
    check(ledgers(20), fc.nat(20), (ledger, count) => {
      const [short, cut] = [withoutOldest(ledger, count, rules), Math.min(count, ledger.steps.length)];
      expect([stateIn(short), short.steps.length, short.since]).toEqual([
        stateIn(ledger),
        ledger.steps.length - cut,
        cut,
      ]);
    });
  });

  test("an amendment leads to the new ledger however often it is made, and the reverse leads back", () => {
    const made = (ledger, add, remove) =>
      amend(ledger, ({ id }) => [...add, ...remove].some((step) => step.id === id), add);
    check(ledgers(10), source, states, (ledger, gone, state) => {
      const next = found(without(ledger, gone), state);
      const { add, remove } = JSON.parse(JSON.stringify(amendmentBetween(ledger.steps, next.steps)));
      expect(made(made(ledger, add, remove), add, remove)).toEqual(next);
      expect(made(next, remove, add)).toEqual(ledger);
    });
  });
});
