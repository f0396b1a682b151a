import { describe, expect, test } from "vitest";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impairment } from "../../module/rules/impact/wounds.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { impact } from "../../module/rules/index.ts";
import { injuryName, legInjury } from "../../module/rules/legs/injuries.ts";
import { HEROES, RULE_SETS, simulate } from "../../tools/simulate-fights.ts";
import { fromCompendium, stageFor } from "../support/rules.js";

/** A Ruffian who is no minion unless `body` says so, with dice that show 2. */
function victim(rules, { body, stats, house } = {}) {
  const { creature } = fromCompendium(rules, "Ruffian");
  const fighter = {
    ...creature,
    body: { ...creature.body, minion: false, ...body },
    stats: { ...creature.stats, ...stats },
  };
  const arena = stageFor(rules, { targets: ["Ruffian"], creatures: [fighter], face: () => 2, house });
  return {
    arena,
    now: () => arena.creature("Ruffian"),
    blow: (damage, rulings) =>
      arena.act({ action: "blow", targets: ["Ruffian"], inputs: { damage, damageType: "cutting" }, rulings }),
  };
}

describe("impact.pain", () => {
  const plain = { willpower: 0, combat: 7, damageType: "cutting", location: "chest", wound: "medium", dice: [] };

  test.each([
    [0, "senseless"],
    [0.5, "stunned"],
    [3, "stunned"],
    [3.5, "staggered"],
    [6.5, "staggered"],
    [7, "none"],
  ])("a total of %d is %s", (combat, outcome) => {
    expect(impact.pain({ ...plain, combat })).toMatchObject({ total: combat, outcome });
  });

  test.each([
    ["damageType", { impaling: 2, blunt: -2 }],
    ["location", { head: -3, groin: -3, arm: 3, hand: 3, leg: 3, eyes: 0, throat: 0, abdomen: 0 }],
    ["wound", { scratch: 6, light: 3, serious: -3, critical: -6 }],
  ])("%s adds its term", (field, terms) => {
    const added = Object.keys(terms).map((name) => impact.pain({ ...plain, [field]: name }).total - 7);
    expect(added).toEqual(Object.values(terms));
  });

  test("Willpower, impairment and risked dice count", () => {
    expect(impact.pain({ ...plain, willpower: 2, impairment: -1, dice: [6, 1] }).total).toBe(9);
  });

  test.each([
    { willpower: Number.NaN },
    { combat: "7" },
    { wound: "mortal" },
    { location: "tail" },
    { impairment: 1 },
    { dice: [7] },
    { dice: [1, 1, 1] },
  ])("%o is refused by name", (bad) => {
    expect(() => impact.pain({ ...plain, ...bad })).toThrow(Object.keys(bad)[0]);
  });
});

describe("pain in a fight", () => {
  // Willpower 0 and Combat 4, with 6 points. Strength stops 1.
  const house = { knockback: false, soakFrom: 6 };

  test.each([
    [7, 6, 0, []],
    [10, 5, -1, []],
    [13, 0, -3, []],
    [16, 6, 0, ["unconscious"]],
  ])(
    "a blow of %d leaves %d points and %d to rolls, until the next round",
    async (damage, points, penalty, conditions) => {
      const { arena, now, blow } = victim(impactRules, { house });
      const pain = () => arena.preview({ action: "attack", actor: "Ruffian" }).figure.terms.pain ?? 0;
      expect((await blow(damage)).headline.rule).toBe(damage > 10 ? "pain" : undefined);
      expect([now().stats.actionPoints.value, pain(), now().conditions]).toEqual([points, penalty, conditions]);
      await arena.table.nextRound(arena.combat);
      expect(pain()).toBe(0);
    },
  );

  test("older wounds impair it, and a soak comes first", async () => {
    const { blow } = victim(impactRules, { house: { knockback: false } });
    const termsOf = ({ notes }) => notes.find(({ text }) => text.key === "impact.pain.label").roll.terms;
    expect([await blow(10), await blow(4)].map(termsOf)).toEqual([
      { combat: 4, thisWound: 3 },
      { combat: 4, thisWound: 6, impairment: -1 },
    ]);
  });

  test.each([
    ["a creature that feels none", { house, stats: { painless: true } }],
    ["the switch", { house: { ...house, pain: false } }],
    ["the GM", { house }, { pain: "none" }],
  ])("%s does away with it", async (_name, setting, rulings) => {
    const { now, blow } = victim(impactRules, setting);
    await blow(16, rulings);
    expect([now().stats.wounds.critical, now().conditions]).toEqual([1, []]);
  });
});

describe("wounds add up", () => {
  const none = fromCompendium(impactRules, "Ruffian").creature.stats.wounds;

  test.each([
    [{ scratch: 2 }, 0, 0],
    [{ scratch: 3 }, -1, 0],
    [{ scratch: 3, light: 2, medium: 2 }, -4, -2],
    [{ scratch: 2, light: 2, medium: 2, serious: 2 }, -4, -4],
  ])("%o impair by %d, and by %d if they do not", (wounds, ...expected) => {
    const impaired = (woundsAddUp) =>
      impairment({ wounds: { ...none, ...wounds } }, { woundsAddUp, woundsPerLevel: 3 });
    expect([impaired(true), impaired(false)]).toEqual(expected);
  });

  test.each([true, false])("a third critical wound kills: %s", async (woundsAddUp) => {
    const stats = { painless: true, wounds: { ...none, critical: 2 } };
    const { now, blow } = victim(impactRules, { stats, house: { woundsAddUp, soakFrom: 6 } });
    await blow(16);
    expect([now().stats.wounds.critical, now().conditions.includes("dead")]).toEqual([3, woundsAddUp]);
  });
});

test.each([
  [impactRules, 7, { soakFrom: 6, knockback: false }],
  [gritRules, 3, {}],
  [groundRules, 6, {}],
])("a minion outlasts a blow in rule set %#, but not one that is 1 harder", async (rules, damage, rest) => {
  const after = async (more, minion, minions) => {
    const { now, blow } = victim(rules, { body: { minion }, house: { ...rest, minions } });
    const { headline } = await blow(damage + more);
    return now().conditions.includes("dead") && [headline.text.key, now().posture];
  };
  expect([await after(0, true, true), await after(1, false, true), await after(1, true, false)]).toEqual([
    false,
    false,
    false,
  ]);
  expect(await after(1, true, true)).toEqual(["shared.outOfTheFight", "prone"]);
});

test("a beast's parts are named for the leg that they are in", () => {
  const partOf = (leg, legCount) => injuryName(legInjury(leg, "hip", "bruised"), legCount).args.part.key;
  expect([partOf(0, 2), partOf(1, 4), partOf(2, 4)]).toEqual([
    "legs.part.hip",
    "legs.forePart.hip",
    "legs.hindPart.hip",
  ]);
});

// Few fights, so the bounds are looser than the manual's figures.
test.each(RULE_SETS)("the bestiary's fights end in $id", async (rules) => {
  const duel = await simulate(rules, "Brannoc", "Isolde", { fights: 7, seed: 4 });
  const troll = await simulate(rules, "Brannoc", "Troll", { fights: 7, seed: 4, strikesBack: false });
  const horde = await simulate(rules, HEROES, "12 Skeleton", { fights: 1, seed: 4 });
  expect(duel.medianRounds).toSatisfy((rounds) => rounds >= 2 && rounds <= 9);
  expect(troll.medianAttacks).toSatisfy((attacks) => attacks >= 7 && attacks <= 17);
  expect([duel.within20, horde.pushOrFall]).toEqual([1, 1]);
  expect(horde.medianRounds).toBeGreaterThan(4);
});
