// Undo and corrections, whatever has happened since and whichever cards are left in the chat.
import { describe, expect, test } from "vitest";
import { injuryKey, legInjury } from "../../module/rules/legs/injuries.ts";
import { offersOf, openAmending } from "../support/amending.js";
import { cardsOf, EVERYWHERE, loadDice, placeOf, plain, recordOf, stateOf } from "../support/fight.js";

async function open({ ruleSet = "impact", generation }) {
  const fight = await openAmending(ruleSet, { generation });
  const { gm, run } = fight;
  return {
    ...fight,
    fall: (name, rest) => run(fight.fell(gm, name, rest)),
    stand: (name) => run(gm.game.footing.act({ action: "stand", actor: gm.token(name) })),
    drag: (token) => run(token.update({ y: token._source.y - token.parent.grid.size })),
  };
}

describe.each(EVERYWHERE)("$ruleSet on v$generation", (options) => {
  test("felled, up and felled again, he stays down when the first fall is undone and the later cards are deleted", async () => {
    const { gm, run, set, fall, stand, undo, statuses } = await open(options);
    await set(gm.token("Skeleton"), { ground: { hide: 20 } });
    const { system } = gm.token("Skeleton").actor.toObject();
    const first = await fall("Skeleton");
    await set(gm.token("Skeleton"), system);
    const later = [await stand("Skeleton"), await fall("Skeleton")];
    for (const card of later) await run(card.delete());
    await undo(first);
    expect([recordOf(first).state, statuses("Skeleton").includes("prone")]).toEqual(["undone", true]);
  });

  test("one who has stood up stays up when his fall is corrected away and the ruling is taken back", async () => {
    const { gm, fall, stand, correct, statuses } = await open(options);
    const card = await fall("Isolde");
    expect(statuses("Isolde")).toContain("prone");
    await stand("Isolde");
    const up = stateOf(gm);
    for (const damage of [options.ruleSet === "grit" ? 1 : 5, null]) await correct(card, { damage });
    expect([stateOf(gm), offersOf(card)]).toEqual([up, []]);
  });

  test("Undo of the card that follows an injury by hand takes the injury back", async () => {
    const { gm, set, undo, statuses } = await open(options);
    const before = stateOf(gm);
    const injury = legInjury(0, "shinBone", "broken");
    await set(gm.token("Isolde"), { injuries: { [injuryKey(injury)]: injury } });
    expect(statuses("Isolde")).toEqual(["oneKnee"]);
    await undo(cardsOf(gm)[0]);
    expect(stateOf(gm)).toEqual(before);
  });

  test("a ruled damage takes the place of the rolled one on the card", async () => {
    const { gm, run, correct } = await open(options);
    const attack = { action: "attack", actor: gm.token("Troll"), targets: [gm.token("Skeleton")], item: "Great club" };
    const card = await run(gm.game.footing.act(attack));
    await correct(card, options.ruleSet === "ground" ? { result: "succeeds" } : { hit: "hit" });
    const damageRolls = () =>
      recordOf(card).runs[1].notes.filter(({ text, roll }) => roll && text.key.endsWith("damage"));
    expect(damageRolls()).toHaveLength(1);
    await correct(card, { damage: 3 });
    expect(damageRolls()).toEqual([]);
  });
});

describe.each([13, 14])("v%i", (generation) => {
  test("pushed and then dragged, a ruling that is taken back gives the first card again, with nothing to decide", async () => {
    const { gm, fall, drag, correct } = await open({ generation });
    const card = await fall("Skeleton");
    await drag(gm.token("Skeleton"));
    const [dragged, { content }] = [stateOf(gm), card];
    await correct(card, { damage: 1 });
    expect(offersOf(card)).toEqual(["offer.changedSince"]);
    await correct(card, { damage: null });
    expect([stateOf(gm), offersOf(card), card.content]).toEqual([dragged, [], content]);
  });

  test("once he has been put back, a ruling that is taken back pushes him again", async () => {
    const { gm, fall, drag, correct, decide } = await open({ generation });
    const card = await fall("Skeleton");
    const pushed = stateOf(gm);
    await drag(gm.token("Skeleton"));
    await correct(card, { damage: 1 });
    await decide(card, true);
    await correct(card, { damage: null });
    expect([stateOf(gm), offersOf(card)]).toEqual([pushed, []]);
  });

  test("one who declined to soak a light wound soaks the mortal one that it is corrected to, and only that", async () => {
    const { gm, run, set, blow, correct, statuses } = await open({ generation });
    await run(gm.game.settings.set("footing", "askPlayerCharacters", "ask"));
    await set(gm.token("Brannoc"), { impact: { athletics: 30 } });
    const wounds = () =>
      Object.entries(gm.token("Brannoc").actor.system.impact.wounds).flatMap(([level, count]) => (count ? level : []));
    const card = await blow("Brannoc", 14);
    await run(gm.game.footing.answer(card, { soak: { choice: "none", count: 0 } }));
    expect(wounds()).toEqual(["light"]);
    await correct(card, { damage: 25 });
    expect([wounds(), statuses("Brannoc")]).toEqual([["serious"], []]);
    await correct(card, { damage: null });
    expect(wounds()).toEqual(["light"]);
  });

  test("the farther of two who were pushed in line is corrected to stand firm, and the nearer comes back too", async () => {
    const { gm, run, fall, correct } = await open({ generation });
    const [near, far] = [gm.token("Skeleton"), gm.token("Skeleton", 1)];
    await run(far.update({ x: near._source.x + 100, y: near._source.y }));
    const before = [near, far].map(placeOf);
    const card = await fall([far, near]);
    expect(placeOf(near)).toEqual(before[1]);
    await correct(card, { outcome: "steady" }, far);
    expect([placeOf(near), offersOf(card)]).toEqual([before[0], []]);
  });

  test("a card from before the last fight but one is neither corrected nor undone, and the GM is told what it did", async () => {
    const { gm, run, fall, correct, undo, startCombat } = await open({ generation });
    const skeleton = gm.token("Skeleton");
    const first = await startCombat(skeleton);
    const card = await fall("Skeleton");
    await run(first.delete());
    await run((await startCombat(skeleton)).delete());
    await correct(card, { damage: 14 });
    await startCombat(skeleton);
    const before = stateOf(gm);
    await expect(correct(card, { damage: 1 })).rejects.toThrow("Skeleton remembers only");
    await expect(undo(card)).rejects.toThrow(/too old to undo.*pushed 1 m.*from 0 to 1.*prone/);
    expect([stateOf(gm), recordOf(card).state, offersOf(card)]).toEqual([before, "applied", []]);
  });

  test("a copy of a felled token, and a spoilt ledger, take nothing of the first one's past", async () => {
    const { gm, run, fall, undo } = await open({ generation });
    const card = await fall("Skeleton");
    const { _id, ...source } = gm.token("Skeleton").toObject();
    const [copy] = await run(gm.canvas.scene.createEmbeddedDocuments("Token", [{ ...source, name: "Copy", y: 200 }]));
    const wounds = plain(copy.actor.system.impact.wounds);
    loadDice(gm);
    await undo(await fall("Copy"));
    expect(plain(copy.actor.system.impact.wounds)).toEqual(wounds);
    const [owner] = Object.keys(gm.token("Skeleton").actor.flags.footing.ledger);
    await run(gm.token("Skeleton").actor.update({ [`flags.footing.ledger.${owner}.start`]: "{" }));
    await expect(undo(card)).rejects.toThrow("too old to undo");
    await undo(await fall("Skeleton"));
    expect(plain(gm.token("Skeleton").actor.system.impact.wounds)).toEqual(wounds);
  });
});

describe.each([13, 14])("a rider on v%d", (generation) => {
  async function ride(...actions) {
    const fight = await open({ generation });
    const [actor, horse] = [fight.gm.token("Knight"), fight.gm.token("Warhorse")];
    const cards = [];
    for (const action of actions) {
      const targets = action === "mount" ? [horse] : [];
      const inputs = action === "gait" ? { gait: "gallop" } : {};
      cards.push(await fight.run(fight.gm.game.footing.act({ action, actor, targets, inputs })));
    }
    return { ...fight, cards, rides: () => !!actor.flags.footing.saddle };
  }

  test("is not kept in the saddle by a change of gait when his mounting is undone", async () => {
    const { cards, undo, rides } = await ride("dismount", "mount", "gait");
    await undo(cards[1]);
    expect([rides(), offersOf(cards[1])]).toEqual([false, []]);
  });

  test.each([false, true])("whose fall is corrected away is not left beside his horse by Undo", async (isDecided) => {
    const { gm, run, blow, correct, undo, decide, rides } = await ride();
    const [card, horse] = [await blow("Knight", 30), gm.token("Warhorse")];
    expect(rides()).toBe(false);
    await run(horse.actor.toggleStatusEffect("prone"));
    await correct(card, { damage: 0 });
    await run(horse.actor.toggleStatusEffect("prone"));
    if (isDecided) await decide(card, true);
    await undo(card);
    if (!isDecided) await decide(card, true);
    expect(rides()).toBe(true);
  });

  test("whom Undo takes out of the saddle can be put back", async () => {
    const { gm, run, cards, undo, decide, stand, rides } = await ride("dismount");
    const fall = await run(gm.game.footing.callCheck({ target: gm.token("Knight"), difficulty: 60 }));
    const up = await stand("Knight");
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
});
