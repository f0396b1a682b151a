import { describe, expect, test } from "vitest";
import { openHost, recordOf as guestRecord, MODULE } from "../companion/guest-table.js";
import { cardsOf, openFight, placeOf, RULE_SETS, recordOf, stateOf, statusesOf } from "../support/fight.js";
import { addSlippery, lastRun } from "../support/checks.js";

const WORST = { impact: 30, grit: 9, ground: 30 };
const rollOf = (card) => lastRun(card).notes.find(({ roll }) => roll).roll;

describe.each(RULE_SETS)("a called check in %s", (ruleSet) => {
  test("fells without a wound, pushes only if it comes from somewhere, and is undone", async () => {
    const { gm, run } = await openFight({ ruleSet });
    const { callCheck, undo } = gm.game.footing;
    const [target, before] = [gm.token("Skeleton"), stateOf(gm)];
    for (const [from, place] of [
      [undefined, [1000, 400]],
      [gm.token("Troll"), [1100, 400]],
      [{ x: 1050, y: 550 }, [1000, 300]],
    ]) {
      const card = await run(callCheck({ target, difficulty: WORST[ruleSet], from }));
      expect([statusesOf(target).includes("prone"), placeOf(target)]).toEqual([true, place]);
      expect(JSON.stringify(lastRun(card).changes)).not.toMatch(/wounds|health|bashing/);
      await run(undo(card));
      expect(stateOf(gm)).toEqual(before);
    }
  });

  test("a modifier and slippery ground are named terms, in a check and in a blow", async () => {
    const fight = await openFight({ ruleSet });
    const { gm, run } = fight;
    const target = gm.token("Skeleton");
    await addSlippery(fight, target, 1);
    await addSlippery(fight, target, 2);
    const blow = { attacker: gm.token("Troll"), target, damage: 1, modifier: 3 };
    const cards = [await run(gm.game.footing.callCheck({ target, difficulty: "Easy ", modifier: "+3" }))];
    await run(gm.game.footing.undo(cards[0]));
    // In Grit a troll fells a skeleton with no roll.
    cards.push(
      await run(gm.game.footing.blow(ruleSet === "grit" ? { ...blow, attacker: null, pushMatters: true } : blow)),
    );
    for (const card of cards) {
      const { roll, terms = roll.terms } = lastRun(card).notes.findLast(
        (note) => (note.roll ?? note).terms?.gmModifier,
      );
      expect(terms.gmModifier.value).toBe(3);
      if (ruleSet === "grit") expect(roll.againstTerms.slippery).toBe(2);
      else expect(terms.slippery.value).toBe(-4);
    }
  });
});

test("one card asks each player, and an open prompt follows the ground and the GM", async () => {
  const fight = await openFight();
  const { gm, run } = fight;
  const player = await fight.join("player1");
  const target = ["Isolde", "Skeleton", "Brannoc"].map((name) => gm.token(name));
  const card = await run(gm.game.footing.callCheck({ target, difficulty: 15 }));
  expect([cardsOf(gm).length, recordOf(card).runs.map(({ question }) => !!question)]).toEqual([
    1,
    [false, true, false, true],
  ]);
  const seen = () => lastRun(player.game.messages.get(card.id)).question.parts[0];
  const dry = seen().choices;

  const ice = await addSlippery(fight, gm.token("Brannoc"), 1);
  await fight.table.settle();
  expect(seen().terms.slippery.value).toBe(-2);
  expect(seen().choices).not.toEqual(dry);
  await run(gm.game.footing.correct(card, { modifier: 2 }, gm.token("Brannoc")));
  expect([seen().terms.gmModifier.value, seen().choices]).toEqual([2, dry]);
  await run(ice.update({ disabled: true }));
  await fight.table.settle();
  expect(Object.keys(seen().terms)).toEqual(["gmModifier"]);

  player.rollNext([6]);
  await run(player.game.footing.answer(card.id, { footing: { choice: "roll", count: 1 } }, player.token("Brannoc")));
  expect(lastRun(card).headline.text.key).toBe("check.stays");
  // Ice that comes later is no part of a roll that has been made.
  await run(ice.update({ disabled: false }));
  await run(gm.game.footing.correct(card, { difficulty: 10 }, gm.token("Brannoc")));
  expect(rollOf(card).terms).not.toHaveProperty("slippery");
});

test("a rider's mount stands on slippery ground, and a flyer does not", async () => {
  const fight = await openFight();
  const { gm, run } = fight;
  const slipperyFor = async (name) =>
    rollOf(await run(gm.game.footing.callCheck({ target: gm.token(name), difficulty: 0 }))).terms.slippery?.value;
  await addSlippery(fight, { x: 1070, y: 670 }, 2);
  await addSlippery(fight, gm.token("Skeleton"), 2);
  await run(gm.token("Skeleton").update({ movementAction: "fly" }));
  expect([await slipperyFor("Knight"), await slipperyFor("Skeleton")]).toEqual([-4, undefined]);
});

test("in Ground, each step of slippery ground makes a throw 10 likelier", async () => {
  const fight = await openFight({ ruleSet: "ground" });
  await addSlippery(fight, fight.gm.token("Brannoc"), 2);
  expect(rollOf(await fight.prompt("Brannoc")).againstTerms.slippery).toBe(20);
});

test("bad calls are refused by name, and a player calls only on his own", async () => {
  const { gm, run, join } = await openFight();
  const player = await join("player1");
  const target = gm.token("Skeleton");
  for (const [call, reason] of [
    [{ target }, /difficulty/],
    [{ target, difficulty: "brutal" }, /brutal/],
    [{ target, difficulty: -1 }, /not between/],
    [{ target, difficulty: 5, from: { x: "west" } }, /from/],
    [{ target, difficulty: 5, damage: 3 }, /damage/],
    [{ target: [], difficulty: 5 }, /Nobody/],
  ])
    await expect(run(gm.game.footing.callCheck(call))).rejects.toThrow(reason);
  const [own, other] = [player.token("Brannoc"), player.token("Skeleton")];
  const { callCheck, act } = player.game.footing;
  await expect(run(callCheck({ target: other, difficulty: 30 }))).rejects.toThrow();
  await expect(run(act({ action: "callCheck", actor: own, targets: [other] }))).rejects.toThrow();
  await expect(run(callCheck({ target: own, difficulty: 9, modifier: 9 }))).rejects.toThrow(/GM/);
  expect(cardsOf(gm)).toEqual([]);
  expect(lastRun(await run(callCheck({ target: own, difficulty: 15 }))).question.who).toBe(own.id);
});

test.each(["dnd5e", "worldofdarkness", "sandbox"])("the companion has all three in %s", async (host) => {
  const table = await openHost(host);
  const { gm, run } = table;
  const target = gm.token("Goblin");
  await addSlippery(table, target, 1, `${MODULE}.slippery`);
  gm.CONFIG.Dice.randomUniform = () => 0.85;
  const card = await run(gm.game.footing.callCheck({ target, difficulty: "severe", modifier: -1 }));
  const { terms, againstTerms } = guestRecord(card).runs[1].notes.find(({ roll }) => roll).roll;
  expect(terms.gmModifier.value).toBe(-1);
  expect(host === "worldofdarkness" ? againstTerms.slippery : terms.slippery.value).toBe(againstTerms ? 1 : -2);
  expect([statusesOf(target), placeOf(target)]).toEqual([["prone"], [400, 300]]);
  await run(gm.game.footing.undo(card));
  const blow = await table.blow(target, { damage: 8, modifier: 2, ...(againstTerms && { muchBigger: true }) });
  expect(guestRecord(blow).runs[1].notes.find(({ roll }) => roll).roll.terms.gmModifier.value).toBe(2);
});
