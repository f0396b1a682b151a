// Undo and corrections move a token only if it is where the card left it and the place is free. Else there is a button.
import { legInjury } from "../../module/rules/legs/injuries.ts";
import { describe, expect, test } from "vitest";
import { openFight } from "../support/memory.js";

describe("a token that has moved since", () => {
  test("stays at Undo, and the GM is asked", async () => {
    const { fell, drag, undo, decide, placeOf, statuses, offersOf } = openFight();
    const start = placeOf("Skeleton");
    const card = await fell("Skeleton");
    drag("Skeleton");
    const moved = placeOf("Skeleton");
    await undo(card);
    expect([placeOf("Skeleton"), statuses("Skeleton"), offersOf(card).length]).toEqual([moved, [], 1]);
    await decide(card, true);
    expect([placeOf("Skeleton"), offersOf(card)]).toEqual([start, []]);
  });

  test("has a corrected push held back, and the GM is asked", async () => {
    const { fell, drag, correct, decide, placeOf, statuses, offersOf } = openFight();
    const card = await fell("Skeleton", { damage: 0 });
    drag("Skeleton");
    const moved = placeOf("Skeleton");
    await correct(card, { outcome: "knockedOver" });
    expect([placeOf("Skeleton"), statuses("Skeleton"), offersOf(card).length]).toEqual([moved, ["prone"], 1]);
    await decide(card, true);
    expect(placeOf("Skeleton")).not.toEqual(moved);
  });

  test("gets the first card again from a ruling that is taken back, with nothing to decide", async () => {
    const { fell, drag, correct, snapshot, offersOf, recordOf } = openFight();
    const card = await fell("Skeleton");
    drag("Skeleton");
    const shown = () =>
      recordOf(card).runs.map(({ headline, notes, results, changes }) => ({ headline, notes, results, changes }));
    const [dragged, first] = [snapshot(), shown()];
    await correct(card, { damage: 1 });
    expect(offersOf(card)).toEqual(["offer.changedSince"]);
    await correct(card, { damage: null });
    expect([snapshot(), offersOf(card), shown()]).toEqual([dragged, [], first]);
  });

  test("and has been put back, is pushed again by a ruling that is taken back", async () => {
    const { fell, drag, correct, decide, snapshot, offersOf } = openFight();
    const card = await fell("Skeleton");
    const pushed = snapshot();
    drag("Skeleton");
    await correct(card, { damage: 1 });
    await decide(card, true);
    await correct(card, { damage: null });
    expect([snapshot(), offersOf(card)]).toEqual([pushed, []]);
  });

  test("has buttons that take her all the way back, once all her cards are undone", async () => {
    const { fell, act, drag, undo, decide, snapshot, offersOf } = openFight();
    const fall = () => fell("Isolde", { attacker: "Knight" });
    const before = snapshot();
    const [older, rising, later] = [await fall(), await act("stand", "Isolde"), await fall()];
    drag("Isolde");
    for (const card of [later, rising, older]) await undo(card);
    expect([later, older].map(offersOf)).toEqual([["offer.changedSince"], ["offer.changedSince"]]);
    for (const card of [later, older]) await decide(card, true);
    expect(snapshot()).toEqual(before);
  });
});

describe("a place that has been taken", () => {
  test("is not stepped into", async () => {
    const { fell, put, undo, decide, placeOf } = openFight();
    const start = placeOf("Skeleton");
    const card = await fell("Skeleton");
    put("Skeleton1", start);
    await undo(card);
    await decide(card, false);
    expect(placeOf("Skeleton")).not.toEqual(start);
  });

  test("makes a yes leave the way back open", async () => {
    const { fell, put, undo, decide, placeOf, offersOf, recordOf } = openFight();
    const [start, home] = [placeOf("Isolde"), placeOf("Brannoc")];
    const card = await fell("Isolde");
    put("Brannoc", start);
    await undo(card);
    await decide(card, true);
    expect(placeOf("Isolde")).not.toEqual(start);
    // Players read a notice, and whoever is in the way may be hidden.
    expect([offersOf(card), recordOf(card).notice]).toEqual([["refusal.placeTaken"], undefined]);
    put("Brannoc", home);
    await decide(card, true);
    expect([placeOf("Isolde"), offersOf(card)]).toEqual([start, []]);
  });

  test.each([
    ["undone", ({ undo }, card) => undo(card), ["offer.steppedAside"]],
    ["corrected", ({ correct }, card) => correct(card, { damage: 1 }), []],
  ])("by one who stands on a corpse is left when the killing blow is %s", async (_, revive, offers) => {
    const fight = openFight({ ruleSet: "grit" });
    const { blow, put, placeOf, statuses, offersOf } = fight;
    const card = await blow("Isolde", 30);
    const place = placeOf("Isolde");
    put("Brannoc", place);
    await revive(fight, card);
    expect([placeOf("Isolde"), statuses("Isolde"), offersOf(card)]).toEqual([place, [], offers]);
    expect(placeOf("Brannoc")).not.toEqual(place);
  });
});

test("the farther of two who were pushed in line is corrected to stand firm, and the nearer comes back too", async () => {
  const { fell, put, correct, placeOf, offersOf } = openFight();
  const [near, far] = [placeOf("Skeleton"), [1100, 400]];
  put("Skeleton1", far);
  const card = await fell(["Skeleton1", "Skeleton"]);
  expect(placeOf("Skeleton")).toEqual(far);
  await correct(card, { outcome: "steady" }, "Skeleton1");
  expect([placeOf("Skeleton"), offersOf(card)]).toEqual([near, []]);
});

describe("a rider", () => {
  async function ride(...actions) {
    const fight = openFight();
    const cards = [];
    for (const action of actions) {
      const inputs = action === "gait" ? { gait: "gallop" } : {};
      cards.push(await fight.act(action, "Knight", action === "mount" ? "Warhorse" : [], { inputs }));
    }
    return { ...fight, cards, rides: () => fight.mountOf("Knight") === "Warhorse" };
  }

  test("is not kept in the saddle by a change of gait when his mounting is undone", async () => {
    const { cards, undo, rides, offersOf } = await ride("dismount", "mount", "gait");
    await undo(cards[1]);
    expect([rides(), offersOf(cards[1])]).toEqual([false, []]);
  });

  test.each([false, true])("whose fall is corrected away is not left beside his horse by Undo", async (isDecided) => {
    const { blow, apply, correct, undo, decide, rides } = await ride();
    const card = await blow("Knight", 30);
    expect(rides()).toBe(false);
    await apply("Warhorse", { kind: "posture", posture: "prone" });
    await correct(card, { damage: 0 });
    await apply("Warhorse", { kind: "posture", posture: "standing" });
    if (isDecided) await decide(card, true);
    await undo(card);
    if (!isDecided) await decide(card, true);
    expect(rides()).toBe(true);
  });

  test("whom Undo takes out of the saddle can be put back", async () => {
    const { cards, act, undo, decide, rides, offersOf } = await ride("dismount");
    const fall = await act("callCheck", undefined, "Knight", { inputs: { difficulty: 60 } });
    const up = await act("stand", "Knight");
    for (const card of [cards[0], up]) await undo(card);
    expect([rides(), offersOf(up)]).toEqual([false, ["offer.gotDown"]]);
    await undo(fall);
    await decide(up, true);
    expect(rides()).toBe(true);
  });

  test("whom the GM has sent back by one card is asked about by an earlier one", async () => {
    const { cards, undo, decide, rides } = await ride("dismount", "mount", "dismount", "mount");
    await undo(cards[1]);
    await decide(cards[1], true);
    for (const index of [3, 2, 0]) await undo(cards[index]);
    await decide(cards[0], true);
    expect(rides()).toBe(true);
  });

  test("is not seated by Undo on a horse that has been killed since", async () => {
    const { blow, undo, rides, offersOf } = await ride();
    const older = await blow("Warhorse", 22, { damageType: "blunt" });
    await blow("Warhorse", 60);
    await undo(older);
    expect(rides()).toBe(false);
    expect(offersOf(older)).toContain("offer.changedSince");
  });

  test("is not seated by a correction on a horse that has fallen since", async () => {
    const { blow, correct, mountOf, offersOf } = openFight({ ruleSet: "ground" });
    const card = await blow("Knight", 20, { damageType: "blunt" });
    await correct(await blow("Warhorse", 1), { outcome: "knockedDown" });
    await correct(card, { damage: 0 });
    expect([mountOf("Knight"), offersOf(card)]).toEqual([undefined, ["offer.changedSince"]]);
  });

  test("is restored with his horse by Undo, after a correction that the GM was asked about", async () => {
    const { blow, correct, decide, undo, snapshot } = openFight({ ruleSet: "ground" });
    const before = snapshot();
    const card = await blow(["Knight", "Warhorse"], 20, { damageType: "blunt" });
    for (const name of ["Knight", "Warhorse"]) await correct(card, { damage: 1 }, name);
    await decide(card, true);
    await undo(card);
    expect(snapshot()).toEqual(before);
  });
});

describe.each([
  { ruleSet: "impact", ruling: { outcome: "steady" } },
  { ruleSet: "grit", ruling: { muchBigger: true } },
])("a mount that a blow has put down for good in $ruleSet", ({ ruleSet, ruling }) => {
  test.each([false, true])("has its push corrected without a question; after a later blow: %s", async (isOvertaken) => {
    const { fell, blow, put, correct, undo, statuses, snapshot, placeOf, mountOf, offersOf } = openFight({ ruleSet });
    put("Troll", [1300, 600]);
    const before = snapshot();
    const card = await fell("Warhorse", { damage: 90 });
    const later = isOvertaken ? [await blow("Warhorse", 5)] : [];
    const [place, fallen] = [placeOf("Warhorse"), statuses("Warhorse")];
    await correct(card, ruling);
    expect(placeOf("Warhorse")).not.toEqual(place);
    expect([offersOf(card), statuses("Warhorse"), mountOf("Knight")]).toEqual([[], fallen, undefined]);
    for (const each of [...later, card]) await undo(each);
    expect(snapshot()).toEqual(before);
  });
});

test("a blow on one token of a linked actor takes its other token out of the saddle", async () => {
  const { world, act, fell, undo, mountOf } = openFight();
  await act("dismount", "Knight");
  world.tokens.Twin = { actor: "Isolde_actor", position: { x: 900, y: 700 } };
  await act("mount", "Twin", "Warhorse");
  const card = await fell("Isolde", { damage: 18 });
  expect(mountOf("Twin")).toBeUndefined();
  await undo(card);
  expect(mountOf("Twin")).toBe("Warhorse");
});

test("a rider with broken legs goes back into the saddle, though rounds have passed since his fall", async () => {
  const { set, startCombat, nextRound, fell, undo, mountOf, statuses } = openFight();
  const broken = (leg) => legInjury(leg, "shinBone", "broken");
  await set("Knight", { injuries: { left: broken(0), right: broken(1) } });
  const combat = await startCombat("Knight");
  const card = await fell("Knight", { damage: 26 });
  await nextRound(combat);
  expect(mountOf("Knight")).toBeUndefined();
  await undo(card);
  expect([mountOf("Knight"), statuses("Knight")]).toEqual(["Warhorse", []]);
});
