// Wounds add up, and are healed, around cards that are then undone or corrected.
import { describe, expect, test } from "vitest";
import { openFight, woundsOf } from "../support/memory.js";

describe.each([
  { ruleSet: "grit", stats: {}, small: 1, big: 5, out: "unconscious" },
  { ruleSet: "ground", stats: { health: { value: 12 } }, small: 3, big: 8, out: "dead" },
])("wounds that add up in $ruleSet", ({ ruleSet, stats, small, big, out }) => {
  test("put her out when the older one is corrected upwards, until that is undone", async () => {
    const { set, blow, correct, undo, statuses, loadDice } = openFight({ ruleSet });
    // A d10 shows 5, which soaks nothing and keeps her up at Wounded.
    loadDice(0.55);
    await set("Isolde", { stats });
    const older = await blow("Isolde", small);
    await blow("Isolde", big);
    expect(statuses("Isolde")).toEqual([]);
    await correct(older, { damage: big });
    expect(statuses("Isolde")).toEqual([out, "prone"].sort());
    await undo(older);
    expect(statuses("Isolde")).toEqual([]);
  });

  test("leave it to the GM to wake her when the older one is undone", async () => {
    const { set, blow, undo, decide, statuses, offersOf } = openFight({ ruleSet });
    await set("Isolde", { stats });
    const older = await blow("Isolde", big);
    await blow("Isolde", big);
    await undo(older);
    expect([statuses("Isolde"), offersOf(older)]).toEqual([[out, "prone"].sort(), ["offer.spared"]]);
    await decide(older, true);
    expect(statuses("Isolde")).toEqual(["prone"]);
  });
});

test("wounds add up though the first blow's roll was still open when the second fell", async () => {
  const { blow, answer, statuses, state, recordOf } = openFight({ ruleSet: "grit", asks: true });
  const card = await blow("Isolde", 8);
  expect([recordOf(card).state, statuses("Isolde"), state("Isolde").stats.lethal]).toEqual(["waiting", [], 8]);
  await blow("Isolde", 2);
  expect([recordOf(card).state, state("Isolde").stats.lethal]).toEqual(["applied", 10]);
  await answer(card);
  expect(statuses("Isolde")).toEqual(["prone", "unconscious"]);
});

describe("the question whether to clear a death", () => {
  async function spared() {
    const fight = openFight({ ruleSet: "grit" });
    const older = await fight.blow("Isolde", 4);
    await fight.blow("Isolde", 8);
    await fight.correct(older, { damage: 0 });
    expect(fight.offersOf(older)).toContain("offer.spared");
    return { ...fight, older };
  }

  test("goes when a correction brings the wounds back", async () => {
    const { correct, statuses, offersOf, older } = await spared();
    await correct(older, { damage: 4 });
    expect(offersOf(older)).not.toContain("offer.spared");
    expect(statuses("Isolde")).toContain("dead");
  });

  test("takes no yes once new wounds put her out", async () => {
    const { set, decide, statuses, older } = await spared();
    await set("Isolde", { stats: { lethal: 10 } });
    await expect(decide(older, true)).rejects.toThrow(/refusal.outAgain.*Isolde/);
    expect(statuses("Isolde")).toContain("dead");
  });
});

describe.each([
  { ruleSet: "impact", damage: 9, less: 0, harmOf: ({ wounds }) => ({ wounds }) },
  { ruleSet: "grit", damage: 2, less: 1, harmOf: ({ bashing, lethal }) => ({ bashing, lethal }) },
  { ruleSet: "ground", damage: 6, less: 4, harmOf: ({ health }) => ({ health }) },
])("a wound in $ruleSet that was healed by hand before the next blow", ({ ruleSet, damage, less, harmOf }) => {
  async function healedAndHitAgain() {
    const fight = openFight({ ruleSet });
    fight.loadDice(0.55);
    const harm = () => harmOf(fight.state("Isolde").stats);
    const whole = harm();
    const older = await fight.blow("Isolde", damage);
    await fight.set("Isolde", { stats: whole });
    const newer = await fight.blow("Isolde", damage);
    expect(harm()).not.toEqual(whole);
    return { ...fight, harm, whole, hurt: harm(), older, newer };
  }

  test("is not healed again by Undo", async () => {
    const { undo, harm, whole, hurt, older, newer } = await healedAndHitAgain();
    await undo(older);
    expect(harm()).toEqual(hurt);
    await undo(newer);
    expect(harm()).toEqual(whole);
  });

  test("is not healed again by a correction, nor by Undo after it", async () => {
    const { correct, undo, harm, hurt, older } = await healedAndHitAgain();
    await correct(older, { damage: less });
    expect(harm()).toEqual(hurt);
    await undo(older);
    expect(harm()).toEqual(hurt);
  });
});

test("Undo gives back the part of a wound that had not been healed", async () => {
  const { set, blow, undo, state } = openFight({ ruleSet: "ground" });
  const health = () => state("Isolde").stats.health.value;
  const whole = health();
  const older = await blow("Isolde", 6);
  const wound = whole - health();
  await set("Isolde", { stats: { health: { value: whole - 1 } } });
  await blow("Isolde", 6);
  expect([wound > 1, health()]).toEqual([true, whole - 1 - wound]);
  await undo(older);
  expect(health()).toBe(whole - wound);
});

const DAMAGE = { scratch: 4, light: 8, medium: 12, serious: 15 };

/** Impact. `stab` gives Brannoc a wound of that level, and neither moves nor fells him. */
async function openBare() {
  const fight = openFight();
  const { world, set, blow, act, state } = fight;
  world.actors.Brannoc_actor.items = [];
  world.house.impact = { pain: false, soakFrom: 6 };
  await set("Brannoc", { body: { immune: true }, stats: { hide: 0 } });
  return {
    ...fight,
    stab: (level) => blow("Brannoc", DAMAGE[level], { damageType: "impaling" }),
    aid: (modifier = 20) => act("firstAid", "Isolde", "Brannoc", { inputs: { modifier } }),
    rest: (nights = 1) => act("longRest", undefined, "Brannoc", { inputs: { nights } }),
    wounds: () => woundsOf(state("Brannoc")),
  };
}

describe("healing", () => {
  test("a long rest also heals what a blow is corrected to", async () => {
    const { stab, rest, correct, wounds } = await openBare();
    const card = await stab("light");
    expect(wounds()).toEqual({ light: 1 });
    await rest(30);
    await correct(card, { damage: DAMAGE.scratch });
    expect(wounds()).toEqual({});
  });

  test("Undo of first aid leaves what the night's rest alone would", async () => {
    const { stab, aid, rest, undo, wounds } = await openBare();
    await stab("light");
    const card = await aid();
    await rest();
    expect(wounds()).toEqual({});
    await undo(card);
    expect(wounds()).toEqual({ scratch: 1 });
  });
});

describe("first aid in Impact, after a serious wound has been treated to a medium one,", () => {
  async function treated() {
    const fight = await openBare();
    const wound = await fight.stab("serious");
    const card = await fight.aid();
    expect(fight.wounds()).toEqual({ medium: 1 });
    return { ...fight, wound, card };
  }

  test("treats a new scratch and a new light wound, and not the medium one again", async () => {
    const { stab, aid, wounds } = await treated();
    for (const level of ["scratch", "light"]) await stab(level);
    await aid();
    expect(wounds()).toEqual({ medium: 1, scratch: 1 });
    await expect(aid()).rejects.toThrow("rest.aid.treated");
  });

  test("still knows the fresh wounds from the treated one after a night", async () => {
    const { stab, aid, rest, wounds } = await treated();
    for (const level of ["light", "light"]) await stab(level);
    await rest();
    expect(wounds()).toEqual({ light: 1, scratch: 2 });
    await aid();
    expect(wounds()).toEqual({ light: 1 });
  });

  test("treats what it was kept from once the first aid is undone, and a like wound once the blow is", async () => {
    const { stab, aid, undo, wounds, wound, card } = await treated();
    await undo(card);
    await aid();
    expect(wounds()).toEqual({ medium: 1 });
    await undo(wound);
    await stab("medium");
    await aid();
    expect(wounds()).toEqual({ light: 1 });
  });
});

test("a creature that has only an amount of treated harm gets first aid for the rest, and Undo gives the amount back", async () => {
  const { set, stab, aid, undo, wounds, state } = await openBare();
  await set("Brannoc", { stats: { wounds: { medium: 1 }, treated: 3 } });
  await expect(aid()).rejects.toThrow("rest.aid.treated");
  await stab("light");
  const card = await aid();
  expect([wounds(), state("Brannoc").stats.treated]).toEqual([{ medium: 1, scratch: 1 }, 0]);
  await expect(aid()).rejects.toThrow("rest.aid.treated");
  await undo(card);
  expect([wounds(), state("Brannoc").stats.treated]).toEqual([{ medium: 1, light: 1 }, 3]);
});

describe("a renewal", () => {
  test("gives the full points once the wound that lowered them is undone", async () => {
    const { startCombat, nextRound, stab, undo, wounds, state } = await openBare();
    const combat = await startCombat("Troll", "Brannoc");
    const points = () => state("Brannoc").stats.actionPoints;
    const full = points();
    const card = await stab("medium");
    await nextRound(combat);
    expect([wounds(), points().value]).toEqual([{ medium: 1 }, full.value - 2]);
    await undo(card);
    expect(points()).toEqual(full);
  });

  test("of wind in Ground starts from what is left once a stroke is undone", async () => {
    const { put, act, undo, startCombat, nextRound, state } = openFight({ ruleSet: "ground" });
    put("Brannoc", [1000, 300]);
    const combat = await startCombat("Brannoc", "Skeleton");
    const card = await act("attack", "Brannoc", "Skeleton");
    await nextRound(combat);
    expect(state("Brannoc").stats.wind.value).toBe(95);
    await undo(card);
    expect(state("Brannoc").stats.wind.value).toBe(100);
  });
});
