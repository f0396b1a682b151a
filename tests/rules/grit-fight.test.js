import { describe, expect, test } from "vitest";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { fighter, play, SWORD } from "../support/grit.js";

const attack = (options = {}) =>
  play("attack", [fighter("foe", options.foe), fighter("man", options.man)], {
    actor: "foe",
    target: "man",
    weapon: SWORD,
    ...options,
  });
const blow = (damage, options = {}) =>
  play("blow", [fighter("man", options.man)], {
    target: "man",
    ...options,
    inputs: { damage, damageType: "cutting", ...options.inputs },
  });
const alone = (action, man, options) => play(action, [fighter("man", man)], { actor: "man", ...options });
const BOW = { ...SWORD, range: 50, stats: { ...SWORD.stats, ability: "archery" } };

describe("an attack", () => {
  test("without a success misses, asks nothing, and still spends the A-action", () => {
    const result = attack({ dice: { attack: [5, 5] } });
    expect(result).toMatchObject({ headline: "grit.misses", prompts: [], foe: { stats: { actionA: 0 } } });
    expect(result.rolled("attack")).toEqual([5, 6]);
    expect(attack({ dice: { attack: [1] } }).headline).toBe("grit.botches");
  });

  test.each([
    [[6, 6], [6, 6], undefined],
    [[6, 6], [6], [4, 6]],
    [[6, 6, 6], [], [6, 6]],
  ])("of %j against a defence of %j rolls damage %j", (dice, defence, damage) => {
    expect(attack({ dice: { attack: dice, defence } }).rolled("damage")).toEqual(damage);
  });

  test("marks a box per success that is not soaked; a botched soak or damage roll is only a failure", () => {
    const man = { gear: { armour: 3 } };
    expect(attack({ man, dice: { attack: [6], damage: [6, 6, 6], soak: [6] } }).man.stats.lethal).toBe(2);
    expect(attack({ man, dice: { attack: [6], damage: [6, 6], soak: [1, 1] } }).man.stats.lethal).toBe(2);
    expect(attack({ man, dice: { attack: [6], damage: [1, 1] } }).headline).toBe("grit.unharmed");
  });

  test.each([
    ["blunt", 5, "bashing"],
    ["cutting", 3, "lethal"],
    ["impaling", 3, "lethal"],
  ])("%s damage is soaked with %i dice, wounds or not", (damageType, pool, harm) => {
    const result = blow(1, { inputs: { damageType }, man: { gear: { armour: 3 }, stats: { bashing: 6 } } });
    expect(result.rolled("soak")).toEqual([pool, 6]);
    expect(result.consequences).toMatchObject([{ kind: "adjust", who: "man", path: `stats.${harm}`, by: 1 }]);
  });

  test.each([
    [3, 5],
    [4, 4],
    [5, 4],
    [6, 3],
    [7, 3],
    [8, 2],
    [9, 0],
  ])("with %i boxes marked has %i dice", (lethal, pool) => {
    expect(attack({ foe: { stats: { lethal } } }).preview.figure.value).toBe(pool);
  });

  test("from beyond reach warns", () => {
    expect(attack({ metres: 2 }).preview.tooFar.key).toBe("refusal.outOfReach");
    expect(attack({ metres: 50, weapon: BOW }).preview.tooFar).toBeUndefined();
  });

  test("can be ruled a hit or a miss", () => {
    expect(attack({ rulings: { hit: "hit" } }).rolled("damage")).toEqual([4, 6]);
    expect(attack({ dice: { attack: [6] }, rulings: { hit: "miss" } }).headline).toBe("grit.misses");
  });
});

describe("the last boxes", () => {
  test.each([
    [9, "cutting", []],
    [10, "cutting", ["unconscious"]],
    [11, "cutting", ["dead"]],
    [30, "blunt", ["unconscious"]],
  ])("%i levels of %s damage leave him %j", (damage, damageType, conditions) => {
    const { man, prompts } = blow(damage, { inputs: { damageType } });
    expect(man).toMatchObject({ conditions, posture: "prone" });
    expect(prompts).toEqual(damage === 9 ? ["footing"] : []);
    expect(man.stats.bashing + man.stats.lethal).toBe(Math.min(damage, 10));
  });
});

describe("defending", () => {
  const dice = { attack: [6] };

  test("loses a die for each earlier defence in the round", () => {
    expect(attack({ dice }).man.stats.defences).toBe(1);
    expect(attack({ dice, man: { stats: { defences: 2 } } }).rolled("defence")).toEqual([3, 6]);
  });

  test("takes the larger pool when automatic, and dodges on a tie or without a weapon", () => {
    const choice = (man) => attack({ dice, man }).parts.defence.choice;
    expect([choice(), choice({ stats: { dodge: 2 } }), choice({ gear: { guard: false } })]).toEqual([
      "parry",
      "dodge",
      "dodge",
    ]);
  });

  test("can be declined, which keeps the B-action", () => {
    expect(attack({ dice, picks: { defence: "none" } }).man.stats.defences).toBe(0);
  });

  test.each([{ stats: { actionB: 0 } }, { stats: { defences: 5 } }, { conditions: ["unconscious"], posture: "prone" }])(
    "is not asked of %j",
    (man) => expect(attack({ dice, man }).prompts).toEqual([]),
  );

  test("is harder when prone, and so is an attack easier, unless it is a shot", () => {
    const man = { posture: "prone" };
    expect(attack({ dice, man }).rolled("defence")).toEqual([5, 7]);
    expect([SWORD, undefined, BOW].map((weapon) => attack({ man, weapon }).rolled("attack")[1])).toEqual([5, 5, 6]);
  });

  test("has a die less on one knee", () => {
    const result = attack({ dice, man: { posture: "kneeling" } });
    expect([result.rolled("attack"), result.rolled("defence")]).toEqual([
      [5, 6],
      [4, 6],
    ]);
  });
});

describe("actions", () => {
  test("one attack is all that a round allows, but nothing is counted outside a combat", () => {
    expect(attack({ foe: { stats: { actionA: 0 } } }).refusal).toBe("grit.refusal.spent");
    expect(attack({ foe: { round: 0, stats: { actionA: 0 } } }).consequences).toEqual([]);
  });

  test("standing with the A-action costs the attack two dice, and with the B-action the defence", () => {
    const pools = (slot) => {
      const { man } = alone("stand", { posture: "prone" }, { inputs: { slot } });
      const { stats } = man;
      return [
        man.posture,
        attack({ foe: { stats } }).rolled("attack")[0],
        attack({ man: { stats }, dice: { attack: [6] } }).rolled("defence")[0],
      ];
    };
    expect(pools("actionA")).toEqual(["standing", 3, 5]);
    expect(pools("actionB")).toEqual(["standing", 5, 3]);
  });

  test("a B-action that is defending cannot be used to stand", () => {
    const man = { posture: "prone", stats: { defences: 1 } };
    expect(alone("stand", man).man.stats).toMatchObject({ actionA: 1, actionB: 2 });
    expect(alone("stand", man, { inputs: { slot: "actionB" } }).refusal).toBe("grit.refusal.defending");
    expect(alone("stand", { ...man, stats: { defences: 1, actionA: 0 } }).refusal).toBe("grit.refusal.noAction");
  });
});

describe("keeping your feet", () => {
  test.each([
    [0, 3, undefined],
    [0, 5, undefined],
    [5, 1, [2, 5]],
    [6, 1, undefined],
    [7, 1, [2, 6]],
    [4, 4, [2, 6]],
    [8, 1, [2, 7]],
    [9, 1, undefined],
  ])("%i boxes and %i more call for %j", (lethal, damage, roll) => {
    expect(blow(damage, { man: { stats: { lethal } } }).rolled("footing")).toEqual(roll);
  });

  test.each([
    [[5], "standing"],
    [[4], "prone"],
    [[7, 1], "prone"],
    [[1], "prone"],
  ])("Wounded, %j leaves him %s", (footing, posture) => {
    expect(blow(6, { dice: { footing } })).toMatchObject({ man: { posture }, prompts: ["footing"], pushed: false });
  });

  test("follows the actor's own boxes", () => {
    const boxes = { bruised: 0, hurt: 1, wounded: 0, mauled: 3, crippled: 1, incapacitated: 1 };
    expect(blow(2, { man: { stats: { boxes } } }).rolled("footing")).toEqual([2, 6]);
  });

  test("can be rolled at every damaging hit", () => {
    const options = { man: { stats: { lethal: 6 } }, house: { everyHit: true } };
    expect([blow(1, options).prompts, blow(0, options).prompts]).toEqual([["footing"], []]);
  });

  test.each([
    { man: { posture: "prone" } },
    { man: { body: { immune: true } } },
    { house: { footingChecks: false } },
    { rulings: { footingOutcome: "waived" } },
    { listen: ({ hook }) => (hook === "preCheck" ? null : {}) },
  ])("is not rolled with %j, but the wound stands", (options) => {
    expect(blow(6, options)).toMatchObject({ prompts: [], headline: "grit.isHit", man: { stats: { lethal: 6 } } });
  });

  test("takes a listener's and the GM's adjustments", () => {
    expect(blow(6, { listen: () => ({ pool: 4, difficulty: 8 }) }).rolled("footing")).toEqual([4, 8]);
    expect(blow(6, { rulings: { footingDifficulty: 2 } }).man.posture).toBe("standing");
    expect(blow(6, { rulings: { footingOutcome: "pass" } }).man.posture).toBe("standing");
    expect(blow(6, { rulings: { damage: 8, damageType: "blunt" } }).man.stats.bashing).toBe(8);
  });
});

describe("boxes ticked by hand", () => {
  function tick(before, after, man) {
    const [was, is] = [before, after].map((stats) => fighter("man", { stats }).stats);
    const called = gritRules.noticeEdit(was, is);
    return called && alone(called.action, { ...man, stats: is }, { inputs: called.inputs });
  }

  test("call for the same roll as a blow", () => {
    const result = tick({ bashing: 4 }, { bashing: 8 });
    expect([result.rolled("footing"), result.man.posture]).toEqual([[2, 6], "prone"]);
  });

  test("call for nothing below Wounded, within a level, on healing or on a change of kind", () => {
    expect(tick({}, { bashing: 5 })).toBeUndefined();
    expect(tick({ bashing: 6 }, { bashing: 7 }).headline).toBeUndefined();
    expect(tick({ bashing: 9 }, { bashing: 6 })).toBeUndefined();
    expect(tick({ bashing: 6 }, { lethal: 6 })).toBeUndefined();
  });

  test("knock out and wake, but waking does not stand him up", () => {
    expect(tick({}, { bashing: 10 }).man).toMatchObject({ conditions: ["unconscious"], posture: "prone" });
    const woken = tick({ bashing: 10 }, { bashing: 9 }, { conditions: ["unconscious"], posture: "prone" });
    expect(woken).toMatchObject({ prompts: [], man: { conditions: [], posture: "prone" } });
  });
});

describe("a blow at the leg", () => {
  const shin = { legSide: [1], legPart: [6] };

  test("is aimed at 1 higher", () => {
    expect(attack({ inputs: { location: "leg" } }).rolled("attack")).toEqual([5, 7]);
  });

  test.each([
    [2, {}, "standing"],
    [3, {}, "kneeling"],
    [3, { legInjuries: false }, "standing"],
  ])("of %i boxes with %j leaves him %s", (damage, house, posture) => {
    expect(blow(damage, { inputs: { location: "leg" }, dice: shin, house }).man.posture).toBe(posture);
  });

  test("that breaks the thigh spares him the Stamina roll", () => {
    const result = blow(6, { inputs: { location: "leg" }, dice: { legPart: [2] } });
    expect(result).toMatchObject({ prompts: [], headline: "legs.falls", man: { posture: "prone" } });
  });
});

test("a stat roll counts 7, 1, 3 as a plain failure, and takes wounds unless it is reflexive", () => {
  const check = (inputs) => alone("check", { stats: { lethal: 4 } }, { inputs, dice: { check: [7, 1, 3] } });
  expect(check({ stat: "athletics" }).headline).toBe("grit.verdict.fail");
  expect(check({ stat: "athletics" }).rolled("check")).toEqual([3, 6]);
  expect(check({ stat: "wits", ability: "ride", difficulty: 8, reflexive: true }).rolled("check")).toEqual([3, 8]);
});

describe("what a newcomer is told", () => {
  test("the odds of hitting count the defence", () => {
    // One die each: the attack needs its success, and the parry must have none.
    const one = { stats: { dexterity: 1, melee: 0, dodge: 0 } };
    const hits = (man) => attack({ foe: one, man }).preview.defendedOdds.chances[0];
    expect(hits(one)).toBeCloseTo(0.25);
    expect(hits({ stats: { actionB: 0 } })).toBeCloseTo(0.5);
  });

  test("standing up says beforehand what it leaves of the action", () => {
    const spends = (actionB) => alone("stand", { posture: "prone", stats: { actionB } }).preview.spends;
    expect(spends(2)).toMatchObject({ key: "grit.takesPart", args: { count: 2 } });
    expect(spends(1).key).toBe("grit.takesRest");
  });
});
