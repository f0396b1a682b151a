import { describe, expect, test } from "vitest";
import { offersOf, openAmending } from "../support/amending.js";
import { loadDice, placeOf, stateOf, statusesOf } from "../support/fight.js";

async function openWithTwins(ruleSet) {
  const fight = await openAmending(ruleSet);
  const isolde = fight.gm.token("Isolde");
  const twin = { ...isolde.toObject(), _id: undefined, name: "Twin", y: isolde._source.y + isolde.parent.grid.size };
  await fight.run(isolde.parent.createEmbeddedDocuments("Token", [twin]));
  return fight;
}

describe("a blow on two linked tokens of one actor", () => {
  test.each([false, true])("never overfills Grit's track; with a blow in between: %s", async (isOvertaken) => {
    const { gm, blow, correct, undo } = await openWithTwins("grit");
    loadDice(gm, 0.55);
    const before = stateOf(gm);
    const card = await blow(["Isolde", "Twin"], 3);
    const later = isOvertaken ? [await blow("Isolde", 1, { damageType: "blunt" })] : [];
    await correct(card, { damage: 9 }, gm.token("Isolde"));
    const { bashing, lethal } = gm.token("Isolde").actor.system.grit;
    expect([bashing + lethal, statusesOf(gm.token("Twin"))]).toEqual([10, ["dead", "prone"]]);
    for (const each of [...later, card]) await undo(each);
    expect(stateOf(gm)).toEqual(before);
  });

  test.each([
    ["impact", 15],
    ["grit", 6],
    ["ground", 16],
  ])("in %s leaves her down by the second when the first is corrected to nothing", async (ruleSet, damage) => {
    const { gm, blow, correct, undo, statuses } = await openWithTwins(ruleSet);
    const before = stateOf(gm);
    const alone = await blow("Twin", damage, { damageType: "blunt" });
    const expected = statuses("Twin");
    expect(expected).not.toEqual([]);
    await undo(alone);
    const card = await blow(["Isolde", "Twin"], damage, { damageType: "blunt" });
    await correct(card, { damage: 0 }, gm.token("Isolde"));
    expect([statuses("Twin"), offersOf(card)]).toEqual([expected, []]);
    await undo(card);
    expect(stateOf(gm)).toEqual(before);
  });
});

describe.each([
  { ruleSet: "impact", ruling: { outcome: "steady" } },
  { ruleSet: "grit", ruling: { muchBigger: true } },
])("a mount that a blow has put down for good in $ruleSet", ({ ruleSet, ruling }) => {
  test.each([false, true])("has its push corrected without a question; after a later blow: %s", async (isOvertaken) => {
    const { gm, run, blow, correct, undo, statuses } = await openAmending(ruleSet);
    const horse = gm.token("Warhorse");
    await run(gm.token("Troll").update({ x: horse._source.x + 300, y: horse._source.y }));
    const before = stateOf(gm);
    const card = await blow("Warhorse", 90, { damageType: "blunt", attacker: gm.token("Troll") });
    const later = isOvertaken ? [await blow("Warhorse", 5)] : [];
    const [place, fallen] = [placeOf(horse), statuses("Warhorse")];
    await correct(card, ruling);
    expect(placeOf(horse)).not.toEqual(place);
    expect([offersOf(card), statuses("Warhorse"), gm.token("Knight").flags.footing.saddle]).toEqual([[], fallen, null]);
    for (const each of [...later, card]) await undo(each);
    expect(stateOf(gm)).toEqual(before);
  });
});

describe("a blow that later cards have built on", () => {
  async function openWithFall(ruleSet = "ground") {
    const fight = await openAmending(ruleSet);
    const { gm, run } = fight;
    return {
      ...fight,
      before: stateOf(gm),
      fall: () => run(fight.fell(gm, "Isolde", { attacker: "Knight" })),
      stand: () => run(gm.game.footing.act({ action: "stand", actor: gm.token("Isolde") })),
    };
  }

  test("is not brought back by Undo of the standing up, once it is corrected to no fall", async () => {
    const { fall, stand, correct, undo, statuses } = await openWithFall();
    const [blow, rising] = [await fall(), await stand()];
    await correct(blow, { damage: 1 });
    await undo(rising);
    expect(statuses("Isolde")).toEqual([]);
  });

  test("keeps her down without the later fall, once it is corrected to a fall itself", async () => {
    const { gm, before, blow, fall, correct, undo, statuses } = await openWithFall();
    const [older, later] = [await blow("Isolde", 1, { damageType: "blunt" }), await fall()];
    await correct(older, { outcome: "knockedDown" });
    await undo(later);
    expect(statuses("Isolde")).toContain("prone");
    await undo(older);
    expect(stateOf(gm)).toEqual(before);
  });

  test("lets her up with its Undo, if only its correction had kept her down", async () => {
    const { gm, set, blow, fall, correct, undo, statuses } = await openWithFall();
    await set(gm.token("Isolde"), { ground: { health: { value: 20 } } });
    const before = stateOf(gm);
    const [older, later] = [await blow("Isolde", 1), await fall()];
    await correct(older, { damage: 9 });
    expect(statuses("Isolde")).toContain("dead");
    await undo(later);
    await undo(older);
    expect(stateOf(gm)).toEqual(before);
  });

  test("has a button that takes her all the way back, once it and they are undone", async () => {
    const { gm, run, before, fall, stand, undo, decide } = await openWithFall("impact");
    const isolde = gm.token("Isolde");
    const [older, rising, later] = [await fall(), await stand(), await fall()];
    await run(isolde.update({ y: isolde._source.y - 100 }));
    for (const card of [later, rising, older]) await undo(card);
    expect([later, older].map(offersOf)).toEqual([["offer.changedSince"], ["offer.changedSince"]]);
    for (const card of [later, older]) await decide(card, true);
    expect(stateOf(gm)).toEqual(before);
  });
});

describe("a correction that would take back too much", () => {
  test("does not seat a rider on a horse that has fallen since", async () => {
    const { gm, blow, correct } = await openAmending("ground");
    const card = await blow("Knight", 20, { damageType: "blunt" });
    await correct(await blow("Warhorse", 1), { outcome: "knockedDown" });
    await correct(card, { damage: 0 });
    expect([gm.token("Knight").flags.footing.saddle, offersOf(card)]).toEqual([null, ["offer.changedSince"]]);
  });

  test("does not bring a creature to life under another's feet", async () => {
    const { gm, run, blow, correct, statuses } = await openAmending("grit");
    const [isolde, brannoc] = [gm.token("Isolde"), gm.token("Brannoc")];
    const card = await blow("Isolde", 30);
    await run(brannoc.update({ x: isolde._source.x, y: isolde._source.y }));
    await correct(card, { damage: 1 });
    expect(statuses("Isolde")).toEqual([]);
    expect(placeOf(brannoc)).not.toEqual(placeOf(isolde));
  });

  test("leaves a death that a later blow also caused, unasked, until that is undone", async () => {
    const { blow, correct, undo, statuses } = await openAmending("impact");
    const [older, later] = [await blow("Isolde", 60), await blow("Isolde", 60)];
    await correct(older, { damage: 0 });
    expect([statuses("Isolde"), offersOf(older)]).toEqual([["dead", "prone"], []]);
    await undo(later);
    expect([statuses("Isolde"), offersOf(later)]).toEqual([[], []]);
  });
});
