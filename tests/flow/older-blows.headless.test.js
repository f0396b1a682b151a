import { describe, expect, test } from "vitest";
import { offersOf, openAmending } from "../support/amending.js";
import { loadDice, placeOf, recordOf, stateOf } from "../support/fight.js";

describe.each([
  { ruleSet: "grit", wounded: {}, small: 1, big: 5, out: "unconscious" },
  { ruleSet: "ground", wounded: { health: { value: 12 } }, small: 3, big: 8, out: "dead" },
])("wounds that add up in $ruleSet", ({ ruleSet, wounded, small, big, out }) => {
  test("put her out when the older one is corrected upwards, until that is undone", async () => {
    const { gm, set, blow, correct, undo, statuses } = await openAmending(ruleSet);
    // A d10 shows 5, which soaks nothing and keeps her up at Wounded.
    loadDice(gm, 0.55);
    await set(gm.token("Isolde"), { [ruleSet]: wounded });
    const older = await blow("Isolde", small);
    await blow("Isolde", big);
    expect(statuses("Isolde")).toEqual([]);
    await correct(older, { damage: big });
    expect(statuses("Isolde")).toEqual([out, "prone"].sort());
    await undo(older);
    expect(statuses("Isolde")).toEqual([]);
  });

  test("leave it to the GM to wake her when the older one is undone", async () => {
    const { gm, set, blow, undo, decide, statuses } = await openAmending(ruleSet);
    await set(gm.token("Isolde"), { [ruleSet]: wounded });
    const older = await blow("Isolde", big);
    await blow("Isolde", big);
    await undo(older);
    expect([statuses("Isolde"), offersOf(older)]).toEqual([[out, "prone"].sort(), ["offer.spared"]]);
    await decide(older, true);
    expect(statuses("Isolde")).toEqual(["prone"]);
  });
});

test.each([
  ["impact", 60, "chest", "dead"],
  ["ground", 10, "chest", "reeling"],
  ["grit", 3, "leg", "oneKnee"],
])(
  "in %s, what two blows of %i to the %s both caused goes only with both",
  async (ruleSet, damage, location, status) => {
    const { gm, blow, undo, statuses } = await openAmending(ruleSet);
    // A d10 shows 5: no success, and the knee.
    loadDice(gm, 0.55);
    const before = stateOf(gm);
    const cards = [await blow("Isolde", damage, { location }), await blow("Isolde", damage, { location })];
    await undo(cards[0]);
    expect(statuses("Isolde")).toContain(status);
    await undo(cards[1]);
    expect(statuses("Isolde")).toEqual([]);
    if (ruleSet !== "impact") expect(stateOf(gm)).toEqual(before);
  },
);

test("Undo does not seat a rider on a horse that has been killed since", async () => {
  const { gm, blow, undo } = await openAmending("impact");
  const older = await blow("Warhorse", 22, { damageType: "blunt" });
  await blow("Warhorse", 60);
  await undo(older);
  expect(gm.token("Knight").flags.footing.saddle).toBeNull();
  expect(offersOf(older)).toContain("offer.changedSince");
});

test("Undo after a correction that the GM was asked about still restores everything", async () => {
  const { gm, blow, correct, decide, undo } = await openAmending("ground");
  const before = stateOf(gm);
  const card = await blow(["Knight", "Warhorse"], 20, { damageType: "blunt" });
  for (const name of ["Knight", "Warhorse"]) await correct(card, { damage: 1 }, gm.token(name));
  await decide(card, true);
  await undo(card);
  expect(stateOf(gm)).toEqual(before);
});

test("a scratch that is corrected to a serious wound is soaked, as it would have been", async () => {
  const { gm, blow, correct, undo } = await openAmending("impact");
  const wounds = () => ({ ...gm.token("Troll").actor.toObject().system.impact.wounds });
  const direct = await blow("Troll", 24);
  const expected = wounds();
  expect(recordOf(direct).runs[1].transcript.answers.soak.choice).toBe("soak");
  await undo(direct);
  const card = await blow("Troll", 14);
  expect(recordOf(card).runs[1].transcript.answers.soak.choice).toBe("none");
  await correct(card, { damage: 24 });
  expect(wounds()).toEqual(expected);
});

test("wounds add up though the first blow's roll was still open when the second fell", async () => {
  const { gm, run, blow, statuses } = await openAmending("grit");
  await run(gm.game.settings.set("footing", "askPlayerCharacters", "ask"));
  const card = await blow("Isolde", 8);
  expect(recordOf(card).state).toBe("waiting");
  expect([statuses("Isolde"), gm.token("Isolde").actor.system.grit.lethal]).toEqual([[], 8]);
  await blow("Isolde", 2);
  expect([recordOf(card).state, gm.token("Isolde").actor.system.grit.lethal]).toEqual(["applied", 10]);
  await run(gm.game.footing.answer(card));
  expect(statuses("Isolde")).toEqual(["prone", "unconscious"]);
});

test("one who stands on a corpse steps off it when the killing blow is undone", async () => {
  const { gm, run, blow, undo } = await openAmending("grit");
  const [isolde, brannoc] = [gm.token("Isolde"), gm.token("Brannoc")];
  const card = await blow("Isolde", 30);
  const [x, y] = placeOf(isolde);
  await run(brannoc.update({ x, y }));
  await undo(card);
  expect(placeOf(isolde)).toEqual([x, y]);
  expect(placeOf(brannoc)).not.toEqual([x, y]);
  expect(offersOf(card)).toEqual(["offer.steppedAside"]);
});

test("she rises with the last of the blows that kept her down, in whatever order they are undone", async () => {
  const { blow, undo, statuses } = await openAmending("impact");
  const [fall, death] = [await blow("Isolde", 15, { damageType: "blunt" }), await blow("Isolde", 60)];
  await undo(fall);
  const again = await blow("Isolde", 60);
  await undo(death);
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(again);
  expect(statuses("Isolde")).toEqual([]);
});

test("a fall that stands keeps her down when an earlier fall and a later death are undone", async () => {
  const { gm, run, fell, blow, undo, statuses } = await openAmending("impact");
  const first = await run(fell(gm, "Isolde"));
  await run(gm.game.footing.act({ action: "stand", actor: gm.token("Isolde") }));
  await run(fell(gm, "Isolde"));
  const death = await blow("Isolde", 60);
  await undo(first);
  await undo(death);
  expect(statuses("Isolde")).toEqual(["prone"]);
});
