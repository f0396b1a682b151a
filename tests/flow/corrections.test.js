// A correction gives what the card would have given, with the same dice, and keeps what later cards did.
import { describe, expect, test } from "vitest";
import { place } from "../../tools/memory/cast.ts";
import { FELLING, openFight, RULE_SETS, woundsOf } from "../support/memory.js";
import { headlineOf } from "../support/words.js";

const OVERRULED = {
  impact: [{ outcome: "steady" }],
  grit: [{ knockedDown: false }, { biggerOutcome: "waived" }, { footingOutcome: "waived" }],
  ground: [{ senseless: false }, { outcome: "steady" }],
};

describe.each(RULE_SETS)("in %s", (ruleSet) => {
  test("a correction of the damage gives what that damage would have given, and Undo still restores all", async () => {
    const reference = openFight({ ruleSet });
    await reference.fell("Skeleton");
    const { fell, correct, undo, snapshot, offersOf } = openFight({ ruleSet });
    const before = snapshot();
    const card = await fell("Skeleton", { damage: 1 });
    await correct(card, { damage: `${FELLING[ruleSet]}` });
    expect([snapshot(), offersOf(card)]).toEqual([reference.snapshot(), []]);
    await expect(correct(card, { damage: "lots" })).rejects.toThrow("lots");
    await undo(card);
    expect(snapshot()).toEqual(before);
  });

  test("null takes a ruling back, and leaves the others", async () => {
    const { fell, correct, snapshot, recordOf } = openFight({ ruleSet });
    const card = await fell("Skeleton");
    const felled = snapshot();
    await correct(card, { damage: 0, location: "arm" });
    expect(snapshot()).not.toEqual(felled);
    await correct(card, { location: null });
    expect(recordOf(card).runs[1].rulings).toEqual({ damage: 0 });
    await correct(card, { damage: null });
    expect(snapshot()).toEqual(felled);
    await expect(correct(card, { damge: null })).rejects.toThrow("damge");
  });

  test("one who has stood up stays up when his fall is corrected away and the ruling is taken back", async () => {
    const { fell, act, correct, statuses, snapshot, offersOf } = openFight({ ruleSet });
    const card = await fell("Isolde");
    expect(statuses("Isolde")).toContain("prone");
    await act("stand", "Isolde");
    const up = snapshot();
    for (const damage of [ruleSet === "grit" ? 1 : 5, null]) await correct(card, { damage });
    expect([snapshot(), offersOf(card)]).toEqual([up, []]);
  });

  test("a ruled damage takes the place of the rolled one on the card", async () => {
    const { act, correct, recordOf } = openFight({ ruleSet });
    const card = await act("attack", "Troll", "Skeleton", { weapon: "Great club" });
    await correct(card, ruleSet === "ground" ? { result: "succeeds" } : { hit: "hit" });
    const damageRolls = () =>
      recordOf(card).runs[1].notes.filter(({ text, roll }) => roll && text.key.endsWith("damage"));
    expect(damageRolls()).toHaveLength(1);
    await correct(card, { damage: 3 });
    expect(damageRolls()).toEqual([]);
  });

  test("a damage type that is corrected two blows later keeps its dice and the later wounds", async () => {
    async function threeBlows(damageType) {
      const fight = openFight({ ruleSet });
      // Later blows stay as they were rolled, so they must not hurt by where they push.
      fight.world.walls = [];
      const [damage, later] = ruleSet === "grit" ? [2, 1] : [9, 5];
      const card = await fight.fell("Skeleton", { attacker: "Isolde", damage, damageType });
      for (const _ of ["second", "third"]) await fight.fell("Skeleton", { damage: later });
      const harm = ({ wounds, bashing, lethal, health } = fight.state("Skeleton").stats) => [
        wounds,
        bashing,
        lethal,
        health,
      ];
      return { ...fight, card, harm, run: () => fight.recordOf(card).runs[1] };
    }
    const [{ correct, card, harm, run }, spear] = [await threeBlows("blunt"), await threeBlows("impaling")];
    const { answers } = run().transcript;
    await correct(card, { damageType: "impaling" });
    expect(run()).toMatchObject({ transcript: { answers }, headline: spear.run().headline });
    expect(harm()).toEqual(spear.harm());
  });

  test("the GM may overrule the fall", async () => {
    const { fell, correct, statuses } = openFight({ ruleSet });
    const card = await fell("Skeleton");
    expect(statuses("Skeleton")).toContain("prone");
    for (const ruling of OVERRULED[ruleSet]) await correct(card, ruling);
    expect(statuses("Skeleton")).toEqual([]);
  });
});

test("the mace was a spear, two blows ago: the dice are kept, and so are the later wounds", async () => {
  const { fell, set, correct, rollNext, placeOf, state, recordOf } = openFight();
  await set("Skeleton", { stats: { strength: 2, athletics: 6, hide: 0 } });
  const start = placeOf("Skeleton");
  rollNext([3, 3]);
  const mace = await fell("Skeleton", { damage: 10 });
  expect(placeOf("Skeleton")).not.toEqual(start);
  await set("Skeleton", { stats: { athletics: 30 } });
  for (const damage of [17, 4]) await fell("Skeleton", { damage });
  const kept = () => [state("Skeleton").stats.wounds, recordOf(mace).runs.map(({ transcript }) => transcript.answers)];
  const before = kept();
  await correct(mace, { damageType: "impaling" });
  expect(headlineOf(recordOf(mace))).toContain("stands firm");
  expect([placeOf("Skeleton"), kept()]).toEqual([start, before]);
});

test("a miss that is ruled a hit goes on to the victim's footing", async () => {
  const { act, answer, correct, undo, snapshot, statuses, recordOf } = openFight({ asks: true });
  const before = snapshot();
  const card = await act("attack", "Troll", "Isolde", { weapon: "Great club", inputs: { damageDice: "none" } });
  await answer(card);
  expect(headlineOf(recordOf(card))).toContain("avoids");
  await correct(card, { hit: "hit" });
  await answer(card);
  expect(statuses("Isolde")).toEqual(["prone"]);
  await undo(card);
  expect(snapshot()).toEqual(before);
});

test("one who declined to soak a light wound soaks the mortal one that it is corrected to, and only that", async () => {
  const { set, blow, answer, correct, statuses, state } = openFight({ asks: true });
  await set("Brannoc", { stats: { athletics: 30 } });
  const card = await blow("Brannoc", 14);
  await answer(card, { soak: { choice: "none", count: 0 } });
  expect(woundsOf(state("Brannoc"))).toEqual({ light: 1 });
  await correct(card, { damage: 25 });
  expect([woundsOf(state("Brannoc")), statuses("Brannoc")]).toEqual([{ serious: 1 }, []]);
  await correct(card, { damage: null });
  expect(woundsOf(state("Brannoc"))).toEqual({ light: 1 });
});

test("a scratch that is corrected to a serious wound is soaked, as it would have been", async () => {
  const { blow, correct, undo, state, recordOf } = openFight();
  const soakOf = (card) => recordOf(card).runs[1].transcript.answers.soak.choice;
  const direct = await blow("Troll", 24);
  const expected = woundsOf(state("Troll"));
  expect(soakOf(direct)).toBe("soak");
  await undo(direct);
  const card = await blow("Troll", 14);
  expect(soakOf(card)).toBe("none");
  await correct(card, { damage: 24 });
  expect(woundsOf(state("Troll"))).toEqual(expected);
});

describe("a blow on two linked tokens of one actor", () => {
  function openWithTwins(ruleSet) {
    const fight = openFight({ ruleSet });
    place(fight.world, "Isolde", [7, 7], "Twin");
    return fight;
  }

  test.each([false, true])("never overfills Grit's track; with a blow in between: %s", async (isOvertaken) => {
    const { blow, correct, undo, loadDice, snapshot, state, statuses } = openWithTwins("grit");
    loadDice(0.55);
    const before = snapshot();
    const card = await blow(["Isolde", "Twin"], 3);
    const later = isOvertaken ? [await blow("Isolde", 1, { damageType: "blunt" })] : [];
    await correct(card, { damage: 9 }, "Isolde");
    const { bashing, lethal } = state("Isolde").stats;
    expect([bashing + lethal, statuses("Twin")]).toEqual([10, ["dead", "prone"]]);
    for (const each of [...later, card]) await undo(each);
    expect(snapshot()).toEqual(before);
  });

  test.each(RULE_SETS)(
    "in %s leaves her down by the second when the first is corrected to nothing",
    async (ruleSet) => {
      const { blow, correct, undo, statuses, snapshot, offersOf } = openWithTwins(ruleSet);
      const before = snapshot();
      const alone = await blow("Twin", FELLING[ruleSet], { damageType: "blunt" });
      const expected = statuses("Twin");
      expect(expected).not.toEqual([]);
      await undo(alone);
      const card = await blow(["Isolde", "Twin"], FELLING[ruleSet], { damageType: "blunt" });
      await correct(card, { damage: 0 }, "Isolde");
      expect([statuses("Twin"), offersOf(card)]).toEqual([expected, []]);
      await undo(card);
      expect(snapshot()).toEqual(before);
    },
  );
});

describe("a blow that later cards have built on", () => {
  const BY_KNIGHT = { attacker: "Knight" };

  test("is not brought back by Undo of the standing up, once it is corrected to no fall", async () => {
    const { fell, act, correct, undo, statuses } = openFight({ ruleSet: "ground" });
    const [blow, rising] = [await fell("Isolde", BY_KNIGHT), await act("stand", "Isolde")];
    await correct(blow, { damage: 1 });
    await undo(rising);
    expect(statuses("Isolde")).toEqual([]);
  });

  test("keeps her down without the later fall, once it is corrected to a fall itself", async () => {
    const { blow, fell, correct, undo, statuses, snapshot } = openFight({ ruleSet: "ground" });
    const before = snapshot();
    const [older, later] = [await blow("Isolde", 1, { damageType: "blunt" }), await fell("Isolde", BY_KNIGHT)];
    await correct(older, { outcome: "knockedDown" });
    await undo(later);
    expect(statuses("Isolde")).toContain("prone");
    await undo(older);
    expect(snapshot()).toEqual(before);
  });

  test("lets her up with its Undo, if only its correction had kept her down", async () => {
    const { set, blow, fell, correct, undo, statuses, snapshot } = openFight({ ruleSet: "ground" });
    await set("Isolde", { stats: { health: { value: 20 } } });
    const before = snapshot();
    const [older, later] = [await blow("Isolde", 1), await fell("Isolde", BY_KNIGHT)];
    await correct(older, { damage: 9 });
    expect(statuses("Isolde")).toContain("dead");
    for (const card of [later, older]) await undo(card);
    expect(snapshot()).toEqual(before);
  });

  test("leaves a death that a later blow also caused, unasked, until that is undone", async () => {
    const { blow, correct, undo, statuses, offersOf } = openFight();
    const [older, later] = [await blow("Isolde", 60), await blow("Isolde", 60)];
    await correct(older, { damage: 0 });
    expect([statuses("Isolde"), offersOf(older)]).toEqual([["dead", "prone"], []]);
    await undo(later);
    expect([statuses("Isolde"), offersOf(later)]).toEqual([[], []]);
  });
});

test("a maiming that is corrected to a death lets her up with its Undo, once her first fall is gone", async () => {
  const { blow, correct, undo, statuses, loadDice, state } = openFight();
  const first = await blow("Isolde", 14, { damageType: "blunt" });
  loadDice(0.55);
  const second = await blow("Isolde", 21, { location: "leg" });
  expect([statuses("Isolde"), Object.keys(state("Isolde").injuries).length]).toEqual([["prone"], 1]);
  await undo(first);
  expect(statuses("Isolde")).toEqual(["kneeling"]);
  await correct(second, { damage: 60, location: "chest" });
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(second);
  expect(statuses("Isolde")).toEqual([]);
});

test("a timer that a correction has overwritten goes with the last of the two cards", async () => {
  const { blow, correct, decide, undo, loadDice, state, offersOf } = openFight({ ruleSet: "ground" });
  const [older, later] = [await blow("Isolde", 1), await blow("Isolde", 24)];
  const { timers } = state("Isolde");
  // Her shock lasts longer this time.
  loadDice(0.05);
  await correct(older, { damage: 24 });
  while (offersOf(older).length > 0) await decide(older, true);
  expect(state("Isolde").timers).not.toEqual(timers);
  for (const card of [older, later]) await undo(card);
  expect(state("Isolde").timers).toEqual({});
});
