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
