import { describe, expect, test } from "vitest";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { grit } from "../../module/rules/index.ts";
import { legInjury } from "../../module/rules/legs/injuries.ts";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { ORDINARY_MAN } from "../../module/rules/ground/types.ts";
import { fighter, play } from "../support/grit.js";
import { creature, playAction } from "../support/rules.js";

const IMPACT_MAN = {
  strength: 0,
  coordination: 2,
  athletics: 30,
  acrobatics: 0,
  combat: 4,
  hide: 0,
  moved: 0,
  painless: true,
  actionPoints: { value: 6, max: 6 },
  wounds: { scratch: 0, light: 0, medium: 0, serious: 0, critical: 0, mortal: 0 },
};
const inImpact = (id, rest) => creature(id, { stats: IMPACT_MAN, gear: { armour: 0 }, ...rest });
const inGround = (id, stats, rest) =>
  creature(id, {
    stats: { ...ORDINARY_MAN, ...stats },
    gear: { kg: 0, stops: 0, gaps: 0, weapon: 0, shield: 0 },
    ...rest,
  });
const HORSE = { body: { size: "large", legCount: 4 } };

describe.each([
  [impactRules, inImpact],
  [gritRules, fighter],
  [groundRules, (id, rest) => inGround(id, {}, rest)],
])("moving in $0.id", ({ movement, house }, make) => {
  test.each([
    [[], undefined],
    [["dead"], "refusal.dead"],
    [["unconscious"], "refusal.senseless"],
    [["pinned"], "refusal.pinned"],
  ])("with %j meets %s", (conditions, reason) => {
    const refusal = movement.refusal(make("man", { conditions }), { cells: 1, metres: 1 }, houseDefaults(house));
    expect(refusal?.key).toBe(reason);
  });
});

describe("mounting", () => {
  const mount = (rules, ...creatures) =>
    playAction(rules, { action: "mount", actor: "man", targets: ["horse"], creatures });

  test("is no way round lost actions in Grit", async () => {
    const done = fighter("man", { stats: { actionA: 0, actionB: 0 } });
    await expect(mount(gritRules, done, fighter("horse", HORSE))).rejects.toThrow("noAction");
  });

  test("is no way round breaking away in Ground, and parts him from the senseless", async () => {
    const [man, horse] = [inGround("man", { closed: { foe: true } }), inGround("horse", {}, HORSE)];
    const foe = (conditions) => inGround("foe", { closed: { man: true } }, { conditions });
    await expect(mount(groundRules, man, horse, foe([]))).rejects.toThrow("breakFirst");
    const { creatures } = await mount(groundRules, man, horse, foe(["unconscious"]));
    expect(creatures.man.saddle.mount).toBe("horse");
    expect([creatures.man.stats.closed, creatures.foe.stats.closed]).toEqual([{}, {}]);
  });
});

describe("a leg wound", () => {
  const onLeg = async (damage, legPart, { house, ...victim } = {}) => {
    const { creatures } = await playAction(impactRules, {
      action: "blow",
      targets: ["man"],
      inputs: { damage, damageType: "blunt", location: "leg" },
      creatures: [inImpact("man", victim)],
      answers: { footing: [], soak: { choice: "none", dice: [] }, legSide: [1], legPart: [legPart] },
      face: (faces) => faces,
      house,
    });
    return creatures.man;
  };

  test("that tears a torn knee again puts the leg out", async () => {
    const once = await onLeg(12, 5);
    expect(once).toMatchObject({ posture: "standing", injuries: { knee0torn: legInjury(0, "knee", "torn") } });
    expect((await onLeg(12, 5, { injuries: once.injuries })).posture).toBe("kneeling");
  });

  test("follows Impact's house table", async () => {
    expect((await onLeg(9, 9)).injuries).toEqual({});
    const { timers } = await onLeg(9, 9, { house: { legWoundFrom: 3, legNumbTurns: 6 } });
    expect(timers).toEqual({ lowerNerve0numbed: 6 });
  });

  test("is not rolled for the dead", async () => expect((await onLeg(30, 6)).injuries).toEqual({}));

  test.each([
    [{}, 1],
    [null, 0],
  ])("is a footing check that a listener can call off (%j)", async (heard, injuries) => {
    const { man } = await play("blow", [fighter("man")], {
      target: "man",
      inputs: { damage: 3, damageType: "cutting", location: "leg" },
      listen: ({ values }) => (values.check === "legInjury" ? heard : {}),
    });
    expect(Object.keys(man.injuries)).toHaveLength(injuries);
  });
});

test.each([
  [3, "none"],
  [2, "soak"],
])("with Impact's automatic soak from level %i, a light wound gets %s", async (soakFrom, choice) => {
  const blow = { action: "blow", targets: ["man"], inputs: { damage: 6 }, house: { soakFrom } };
  const { asked } = await playAction(impactRules, { ...blow, creatures: [inImpact("man")] });
  expect(asked[0].parts[1].automatic.choice).toBe(choice);
});

test.each([
  [{ leastHit: 20 }, { defence: 100 }, [], 20],
  [{ mostHit: 40 }, {}, [], 40],
  [{ helplessHit: 100 }, {}, ["unconscious"], 100],
])("Ground's chance to hit follows %j", async (house, stats, conditions, against) => {
  const { notes } = await playAction(groundRules, {
    action: "attack",
    actor: "man",
    targets: ["foe"],
    creatures: [inGround("man"), inGround("foe", stats, { conditions })],
    house,
  });
  expect(notes.find(({ roll }) => roll).roll.against).toBe(against);
});

test.each([
  [5, "none"],
  [6, "dodge"],
  [10, "parry"],
  [20, "parry"],
])("against an attack of %i, Impact's automatic defence is %s", async (total, choice) => {
  const stats = { ...IMPACT_MAN, melee: 6, brawling: total - IMPACT_MAN.coordination };
  const creatures = [inImpact("man", { stats }), inImpact("foe", { stats, gear: { armour: 0, guard: "melee" } })];
  const attack = { action: "attack", actor: "man", targets: ["foe"], inputs: { dice: 0 }, creatures };
  expect((await playAction(impactRules, attack)).answers.defence.choice).toBe(choice);
});

test("in Ground a beast has no arm to hit", async () => {
  const creatures = [inGround("man"), inGround("horse", {}, HORSE)];
  const answers = { attack: [1], location: [3] };
  const { headline } = await playAction(groundRules, {
    action: "attack",
    actor: "man",
    targets: ["horse"],
    creatures,
    answers,
  });
  expect(headline.text.args.place.key).toBe("ground.place.body");
});

test("the library refuses an endless list by name", () => {
  expect(() => grit.roll({ dice: Object.assign([], { length: 4e9 }) })).toThrow(/^dice must be at most/);
});
