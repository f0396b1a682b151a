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
  test("without a success misses, asks nothing, and still spends the A-action", async () => {
    const result = await attack({ dice: { attack: [5, 5] } });
    expect(result).toMatchObject({ headline: "grit.misses", prompts: [], foe: { stats: { actionA: 0 } } });
    expect(result.rolled("attack")).toEqual([5, 6]);
    expect((await attack({ dice: { attack: [1] } })).headline).toBe("grit.botches");
  });

  test.each([
    [[6, 6], [6, 6], undefined],
    [[6, 6], [6], [4, 6]],
    [[6, 6, 6], [], [6, 6]],
  ])("of %j against a defence of %j rolls damage %j", async (dice, defence, damage) => {
    expect((await attack({ dice: { attack: dice, defence } })).rolled("damage")).toEqual(damage);
  });

  test("marks a box per success that is not soaked; a botched soak or damage roll is only a failure", async () => {
    const man = { gear: { armour: 3 } };
    expect((await attack({ man, dice: { attack: [6], damage: [6, 6, 6], soak: [6] } })).man.stats.lethal).toBe(2);
    expect((await attack({ man, dice: { attack: [6], damage: [6, 6], soak: [1, 1] } })).man.stats.lethal).toBe(2);
    expect((await attack({ man, dice: { attack: [6], damage: [1, 1] } })).headline).toBe("grit.unharmed");
  });

  test.each([
    ["blunt", 5, "bashing"],
    ["cutting", 3, "lethal"],
    ["impaling", 3, "lethal"],
  ])("%s damage is soaked with %i dice, wounds or not", async (damageType, pool, harm) => {
    const result = await blow(1, { inputs: { damageType }, man: { gear: { armour: 3 }, stats: { bashing: 6 } } });
    expect(result.rolled("soak")).toEqual([pool, 6]);
    expect(result.changes).toMatchObject([{ who: "man", path: `grit.${harm}`, to: harm === "bashing" ? 7 : 1 }]);
  });

  test.each([
    [3, 5],
    [4, 4],
    [5, 4],
    [6, 3],
    [7, 3],
    [8, 2],
    [9, 0],
  ])("with %i boxes marked has %i dice", async (lethal, pool) => {
    expect((await attack({ foe: { stats: { lethal } } })).preview.figure.value).toBe(pool);
  });

  test("from beyond reach warns", async () => {
    expect((await attack({ metres: 2 })).preview.tooFar.key).toBe("refusal.outOfReach");
    expect((await attack({ metres: 50, weapon: BOW })).preview.tooFar).toBeUndefined();
  });

  test("can be ruled a hit or a miss", async () => {
    expect((await attack({ rulings: { hit: "hit" } })).rolled("damage")).toEqual([4, 6]);
    expect((await attack({ dice: { attack: [6] }, rulings: { hit: "miss" } })).headline).toBe("grit.misses");
  });
});

describe("the last boxes", () => {
  test.each([
    [9, "cutting", []],
    [10, "cutting", ["unconscious"]],
    [11, "cutting", ["dead"]],
    [30, "blunt", ["unconscious"]],
  ])("%i levels of %s damage leave him %j", async (damage, damageType, conditions) => {
    const { man, prompts } = await blow(damage, { inputs: { damageType } });
    expect(man).toMatchObject({ conditions, posture: "prone" });
    expect(prompts).toEqual(damage === 9 ? ["footing"] : []);
    expect(man.stats.bashing + man.stats.lethal).toBe(Math.min(damage, 10));
  });
});

describe("defending", () => {
  const dice = { attack: [6] };

  test("loses a die for each earlier defence in the round", async () => {
    expect((await attack({ dice })).man.stats.defences).toBe(1);
    expect((await attack({ dice, man: { stats: { defences: 2 } } })).rolled("defence")).toEqual([3, 6]);
  });

  test("takes the larger pool when automatic, and dodges on a tie or without a weapon", async () => {
    const choice = async (man) => (await attack({ dice, man })).parts.defence.choice;
    expect([await choice(), await choice({ stats: { dodge: 2 } }), await choice({ gear: { guard: false } })]).toEqual([
      "parry",
      "dodge",
      "dodge",
    ]);
  });

  test("can be declined, which keeps the B-action", async () => {
    expect((await attack({ dice, picks: { defence: "none" } })).man.stats.defences).toBe(0);
  });

  test.each([{ stats: { actionB: 0 } }, { stats: { defences: 5 } }, { conditions: ["unconscious"], posture: "prone" }])(
    "is not asked of %j",
    async (man) => expect((await attack({ dice, man })).prompts).toEqual([]),
  );

  test("is harder when prone, and so is an attack easier, unless it is a shot", async () => {
    const man = { posture: "prone" };
    expect((await attack({ dice, man })).rolled("defence")).toEqual([5, 7]);
    expect(
      await Promise.all(
        [SWORD, undefined, BOW].map(async (weapon) => (await attack({ man, weapon })).rolled("attack")[1]),
      ),
    ).toEqual([5, 5, 6]);
  });

  test("has a die less on one knee", async () => {
    const result = await attack({ dice, man: { posture: "kneeling" } });
    expect([result.rolled("attack"), result.rolled("defence")]).toEqual([
      [5, 6],
      [4, 6],
    ]);
  });
});

describe("actions", () => {
  test("one attack is all that a round allows, but nothing is counted outside a combat", async () => {
    expect((await attack({ foe: { stats: { actionA: 0 } } })).refusal).toBe("grit.refusal.spent");
    expect((await attack({ foe: { round: 0, stats: { actionA: 0 } } })).changes).toEqual([]);
  });

  test("standing with the A-action costs the attack two dice, and with the B-action the defence", async () => {
    const pools = async (slot) => {
      const { man } = await alone("stand", { posture: "prone" }, { inputs: { slot } });
      const { stats } = man;
      return [
        man.posture,
        (await attack({ foe: { stats } })).rolled("attack")[0],
        (await attack({ man: { stats }, dice: { attack: [6] } })).rolled("defence")[0],
      ];
    };
    expect(await pools("actionA")).toEqual(["standing", 3, 5]);
    expect(await pools("actionB")).toEqual(["standing", 5, 3]);
  });

  test("a B-action that is defending cannot be used to stand", async () => {
    const man = { posture: "prone", stats: { defences: 1 } };
    expect((await alone("stand", man)).man.stats).toMatchObject({ actionA: 1, actionB: 2 });
    expect((await alone("stand", man, { inputs: { slot: "actionB" } })).refusal).toBe("grit.refusal.defending");
    expect((await alone("stand", { ...man, stats: { defences: 1, actionA: 0 } })).refusal).toBe(
      "grit.refusal.noAction",
    );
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
  ])("%i boxes and %i more call for %j", async (lethal, damage, roll) => {
    expect((await blow(damage, { man: { stats: { lethal } } })).rolled("footing")).toEqual(roll);
  });

  test.each([
    [[5], "standing"],
    [[4], "prone"],
    [[7, 1], "prone"],
    [[1], "prone"],
  ])("Wounded, %j leaves him %s", async (footing, posture) => {
    expect(await blow(6, { dice: { footing } })).toMatchObject({
      man: { posture },
      prompts: ["footing"],
      pushed: false,
    });
  });

  test("follows the actor's own boxes", async () => {
    const boxes = { bruised: 0, hurt: 1, wounded: 0, mauled: 3, crippled: 1, incapacitated: 1 };
    expect((await blow(2, { man: { stats: { boxes } } })).rolled("footing")).toEqual([2, 6]);
  });

  test("can be rolled at every damaging hit", async () => {
    const options = { man: { stats: { lethal: 6 } }, house: { everyHit: true } };
    expect([(await blow(1, options)).prompts, (await blow(0, options)).prompts]).toEqual([["footing"], []]);
  });

  test.each([
    { man: { posture: "prone" } },
    { man: { body: { immune: true } } },
    { house: { footingChecks: false } },
    { rulings: { footingOutcome: "waived" } },
    { listen: ({ hook }) => (hook === "preCheck" ? null : {}) },
  ])("is not rolled with %j, but the wound stands", async (options) => {
    expect(await blow(6, options)).toMatchObject({
      prompts: [],
      headline: "grit.isHit",
      man: { stats: { lethal: 6 } },
    });
  });

  test("takes a listener's and the GM's adjustments", async () => {
    expect((await blow(6, { listen: () => ({ pool: 4, difficulty: 8 }) })).rolled("footing")).toEqual([4, 8]);
    expect((await blow(6, { rulings: { footingDifficulty: 2 } })).man.posture).toBe("standing");
    expect((await blow(6, { rulings: { footingOutcome: "pass" } })).man.posture).toBe("standing");
    expect((await blow(6, { rulings: { damage: 8, damageType: "blunt" } })).man.stats.bashing).toBe(8);
  });
});

describe("boxes ticked by hand", () => {
  async function tick(before, after, man) {
    const [was, is] = [before, after].map((stats) => fighter("man", { stats }).stats);
    const called = gritRules.noticeEdit(was, is);
    return called && (await alone(called.action, { ...man, stats: is }, { inputs: called.inputs }));
  }

  test("call for the same roll as a blow", async () => {
    const result = await tick({ bashing: 4 }, { bashing: 8 });
    expect([result.rolled("footing"), result.man.posture]).toEqual([[2, 6], "prone"]);
  });

  test("call for nothing below Wounded, within a level, on healing or on a change of kind", async () => {
    expect(await tick({}, { bashing: 5 })).toBeUndefined();
    expect((await tick({ bashing: 6 }, { bashing: 7 })).headline).toBeUndefined();
    expect(await tick({ bashing: 9 }, { bashing: 6 })).toBeUndefined();
    expect(await tick({ bashing: 6 }, { lethal: 6 })).toBeUndefined();
  });

  test("knock out and wake, but waking does not stand him up", async () => {
    expect((await tick({}, { bashing: 10 })).man).toMatchObject({ conditions: ["unconscious"], posture: "prone" });
    const woken = await tick({ bashing: 10 }, { bashing: 9 }, { conditions: ["unconscious"], posture: "prone" });
    expect(woken).toMatchObject({ prompts: [], man: { conditions: [], posture: "prone" } });
  });
});

describe("a blow at the leg", () => {
  const shin = { legSide: [1], legPart: [6] };

  test("is aimed at 1 higher", async () => {
    expect((await attack({ inputs: { location: "leg" } })).rolled("attack")).toEqual([5, 7]);
  });

  test.each([
    [2, {}, "standing"],
    [3, {}, "kneeling"],
    [3, { legInjuries: false }, "standing"],
  ])("of %i boxes with %j leaves him %s", async (damage, house, posture) => {
    expect((await blow(damage, { inputs: { location: "leg" }, dice: shin, house })).man.posture).toBe(posture);
  });

  test("that breaks the thigh spares him the Stamina roll", async () => {
    const result = await blow(6, { inputs: { location: "leg" }, dice: { legPart: [2] } });
    expect(result).toMatchObject({ prompts: [], headline: "legs.falls", man: { posture: "prone" } });
  });
});

test("a stat roll counts 7, 1, 3 as a plain failure, and takes wounds unless it is reflexive", async () => {
  const check = (inputs) => alone("check", { stats: { lethal: 4 } }, { inputs, dice: { check: [7, 1, 3] } });
  expect((await check({ stat: "athletics" })).headline).toBe("grit.verdict.fail");
  expect((await check({ stat: "athletics" })).rolled("check")).toEqual([3, 6]);
  expect((await check({ stat: "wits", ability: "ride", difficulty: 8, reflexive: true })).rolled("check")).toEqual([
    3, 8,
  ]);
});

describe("what a newcomer is told", () => {
  test("the odds of hitting count the defence", async () => {
    // One die each: the attack needs its success, and the parry must have none.
    const one = { stats: { dexterity: 1, melee: 0, dodge: 0 } };
    const hits = async (man) => (await attack({ foe: one, man })).preview.defendedOdds.chances[0];
    expect(await hits(one)).toBeCloseTo(0.25);
    expect(await hits({ stats: { actionB: 0 } })).toBeCloseTo(0.5);
  });

  test("standing up says beforehand what it leaves of the action", async () => {
    const spends = async (actionB) => (await alone("stand", { posture: "prone", stats: { actionB } })).preview.spends;
    expect(await spends(2)).toMatchObject({ key: "grit.takesPart", args: { count: 2 } });
    expect((await spends(1)).key).toBe("grit.takesRest");
  });
});
