import { describe, expect, test } from "vitest";
import { offersOf, openAmending } from "../support/amending.js";
import { cardsOf, loadDice, openFight, placeOf, plain, recordOf, RULE_SETS } from "../support/fight.js";

describe.each([
  { ruleSet: "impact", damage: 9, less: 0, woundsOf: ({ wounds }) => ({ wounds }) },
  { ruleSet: "grit", damage: 2, less: 1, woundsOf: ({ bashing, lethal }) => ({ bashing, lethal }) },
  { ruleSet: "ground", damage: 6, less: 4, woundsOf: ({ health }) => ({ health }) },
])("a wound in $ruleSet that was healed before the next blow", ({ ruleSet, damage, less, woundsOf }) => {
  async function healedAndHitAgain() {
    const fight = await openAmending(ruleSet);
    loadDice(fight.gm, 0.55);
    const isolde = fight.gm.token("Isolde");
    const wounds = () => woundsOf(plain(isolde.actor.toObject().system[ruleSet]));
    const whole = wounds();
    const older = await fight.blow("Isolde", damage);
    await fight.set(isolde, { [ruleSet]: whole });
    const newer = await fight.blow("Isolde", damage);
    const hurt = wounds();
    expect(hurt).not.toEqual(whole);
    return { ...fight, wounds, whole, hurt, older, newer };
  }

  test("is not healed again by Undo", async () => {
    const { undo, wounds, whole, hurt, older, newer } = await healedAndHitAgain();
    await undo(older);
    expect(wounds()).toEqual(hurt);
    await undo(newer);
    expect(wounds()).toEqual(whole);
  });

  test("is not healed again by a correction, nor by Undo after it", async () => {
    const { correct, undo, wounds, hurt, older } = await healedAndHitAgain();
    await correct(older, { damage: less });
    expect(wounds()).toEqual(hurt);
    await undo(older);
    expect(wounds()).toEqual(hurt);
  });
});

test("Undo gives back the part of a wound that had not been healed", async () => {
  const { gm, set, blow, undo } = await openAmending("ground");
  const isolde = gm.token("Isolde");
  const health = () => isolde.actor.system.ground.health.value;
  const whole = health();
  const older = await blow("Isolde", 6);
  const wound = whole - health();
  await set(isolde, { ground: { health: { value: whole - 1 } } });
  await blow("Isolde", 6);
  expect([wound > 1, health()]).toEqual([true, whole - 1 - wound]);
  await undo(older);
  expect(health()).toBe(whole - wound);
});

describe("the question whether to clear a death", () => {
  async function spared() {
    const fight = await openAmending("grit");
    const older = await fight.blow("Isolde", 4);
    await fight.blow("Isolde", 8);
    await fight.correct(older, { damage: 0 });
    expect(offersOf(older)).toContain("offer.spared");
    return { ...fight, older };
  }

  test("goes when a correction brings the wounds back", async () => {
    const { correct, statuses, older } = await spared();
    await correct(older, { damage: 4 });
    expect(offersOf(older)).not.toContain("offer.spared");
    expect(statuses("Isolde")).toContain("dead");
  });

  test("takes no yes once new wounds put her out", async () => {
    const { gm, set, decide, statuses, older } = await spared();
    await set(gm.token("Isolde"), { grit: { lethal: 10 } });
    await expect(decide(older, true)).rejects.toThrow("Isolde has been wounded since");
    expect(statuses("Isolde")).toContain("dead");
  });
});

test.each(RULE_SETS)("in %s, attacks that the GM allows from afar must still be paid for", async (ruleSet) => {
  const { gm, run, join, startCombat } = await openFight({ ruleSet });
  const player = await join("player1");
  await startCombat(gm.token("Brannoc"), gm.token("Skeleton"));
  const attack = { action: "attack", actor: player.token("Brannoc"), targets: [player.token("Knight")] };
  for (let clicks = 0; clicks < 5; clicks++) await run(player.game.footing.act(attack));
  const cards = cardsOf(gm);
  expect(recordOf(cards[0]).runs[0].notes.map(({ text }) => text.key)).toEqual(["refusal.outOfReach"]);
  for (const card of cards) await run(gm.game.footing.answer(card, { reach: { choice: "allow", count: 0 } }));
  const refusal = await run(player.game.footing.act(attack).catch(({ reason }) => reason));
  expect(recordOf(cards[0]).state).not.toBe("cancelled");
  expect(recordOf(cards[4])).toMatchObject({ state: "cancelled", notice: { key: refusal.key } });
});

test("a maiming that is corrected to a death lets her up with its Undo, once her first fall is gone", async () => {
  const { gm, blow, correct, undo, statuses } = await openAmending("impact");
  const first = await blow("Isolde", 14, { damageType: "blunt" });
  loadDice(gm, 0.55);
  const second = await blow("Isolde", 21, { location: "leg" });
  expect([statuses("Isolde"), Object.keys(gm.token("Isolde").actor.system.injuries).length]).toEqual([["prone"], 1]);
  await undo(first);
  expect(statuses("Isolde")).toEqual(["oneKnee"]);
  await correct(second, { damage: 60, location: "chest" });
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(second);
  expect(statuses("Isolde")).toEqual([]);
});

test("a yes while the old place is still taken leaves the way back open", async () => {
  const { gm, run, fell, undo, decide } = await openAmending("impact");
  const [isolde, brannoc] = [gm.token("Isolde"), gm.token("Brannoc")];
  const [[x, y], [, home]] = [placeOf(isolde), placeOf(brannoc)];
  const card = await run(fell(gm, isolde));
  await run(brannoc.update({ x, y }));
  await undo(card);
  await decide(card, true);
  expect(placeOf(isolde)).not.toEqual([x, y]);
  expect([offersOf(card), recordOf(card).notice.key]).toEqual([["offer.changedSince"], "refusal.placeTaken"]);
  await run(brannoc.update({ y: home }));
  await decide(card, true);
  expect([placeOf(isolde), offersOf(card)]).toEqual([[x, y], []]);
});

test("a timer that a correction has overwritten goes with the last of the two cards", async () => {
  const { gm, blow, correct, decide, undo } = await openAmending("ground");
  const timers = () => plain(gm.token("Isolde").actor.system.timers);
  const older = await blow("Isolde", 1);
  const later = await blow("Isolde", 24);
  const set = timers();
  // Her shock lasts longer this time.
  loadDice(gm, 0.05);
  await correct(older, { damage: 24 });
  while (offersOf(older).length > 0) await decide(older, true);
  expect(timers()).not.toEqual(set);
  await undo(older);
  await undo(later);
  expect(timers()).toEqual({});
});
