// The bridge's broken span is 6 m deep. Brannoc stands at its brink, with Isolde beside him.
import { describe, expect, test } from "vitest";
import { heldAtBrink } from "../../module/flow/request/permission.ts";
import { grit } from "../../module/rules/index.ts";
import { place } from "../../tools/memory/cast.ts";
import { SCENE } from "../../tools/memory/world.ts";
import { bridge, openFight, RULE_SETS } from "../support/memory.js";

const RIM = [600, 300];
const BOTTOM = [500, 300];
const EAST = { x: 1500, y: 350 };
/** What a die must show for the catch to hold, or to fail. */
const DICE = { impact: [0.01, 0.99], grit: [0.01, 0.99], ground: [0.99, 0.01] };

function atTheBrink(ruleSet = "impact", { asks, hero = "Brannoc", ...ledge } = {}) {
  const world = { ...bridge(ruleSet), tokens: {}, actors: {} };
  Object.assign(world.ledges[0], ledge);
  place(world, hero, [6, 3]);
  place(world, "Isolde", [6, 4]);
  place(world, "Bandit", [7, 3]);
  const fight = openFight({ world, asks });
  const push = (who = hero, origin = EAST) => fight.act("push", undefined, who, { origin, inputs: { metres: 1 } });
  const holds = (does) => fight.loadDice(DICE[ruleSet][does ? 0 : 1]);
  return {
    ...fight,
    push,
    holds,
    said: (card) => fight.recordOf(card).runs.findLast(({ headline }) => headline).headline.text.key,
    notes: (card) => fight.recordOf(card).runs.flatMap(({ notes }) => notes.map(({ text }) => text)),
    async hang() {
      const card = await push();
      holds(true);
      await fight.decide(card, "catch");
      return card;
    },
    async drop(who) {
      const card = await push(who);
      await fight.decide(card, true);
      return card;
    },
  };
}

/** Brannoc's value of 8 is short of 9, so in Impact too it is the dice that decide. */
describe.each(RULE_SETS)("%s", (ruleSet) => {
  test("the catch is the player's prompt, with odds, and leaves him hanging at the brink", async () => {
    const { push, decide, answer, holds, recordOf, statuses, placeOf, said, table, undo, snapshot } = atTheBrink(
      ruleSet,
      { asks: true },
    );
    const before = snapshot();
    const card = await push();
    await decide(card, "catch");
    const { who, asks, parts } = recordOf(card).runs[1].question;
    const [{ choices, automatic, outcomes }] = parts;
    const [chance] = choices[0].odds[choices[0].counts.indexOf(automatic.count)];
    expect([who, asks, outcomes.length]).toEqual(["Brannoc", "owner", 2]);
    // One die or two on 8 against 9; six dice at 7; 60 less 15 kg of mail and his weapons.
    const kg = table.draft().creature("Brannoc").gear.kg;
    expect(chance).toBeCloseTo(
      { impact: 21 / 36, grit: grit.odds({ pool: 6, difficulty: 7 }).success, ground: Math.floor(60 - kg) / 100 }[
        ruleSet
      ],
      2,
    );

    holds(true);
    await answer(card, {}, table.player);
    expect([statuses("Brannoc"), placeOf("Brannoc"), said(card)]).toEqual([["hanging", "prone"], RIM, "edge.catches"]);
    await undo(card);
    expect(snapshot()).toEqual(before);
  });

  test("a failed catch is the whole fall, and the GM can correct it", async () => {
    const [{ push, decide, holds, correct, snapshot, statuses, placeOf }, plain] = [0, 1].map(() =>
      atTheBrink(ruleSet),
    );
    const card = await push();
    for (const each of [holds, plain.holds]) each(false);
    await decide(card, "catch");
    await plain.drop();
    expect(snapshot()).toEqual(plain.snapshot());
    expect(placeOf("Brannoc")).toEqual(BOTTOM);
    await correct(card, { catch: "succeeds" });
    expect([statuses("Brannoc"), placeOf("Brannoc")]).toEqual([["hanging", "prone"], RIM]);
  });

  test("climbing and hauling cost what standing does, leave him on the rim, and are undone", async () => {
    const { hang, act, holds, statuses, state, snapshot, undo, startCombat, nextRound, apply, placeOf } =
      atTheBrink(ruleSet);
    await hang();
    const combat = await startCombat("Brannoc", "Isolde");
    const hanging = snapshot();
    holds(false);
    await act("climbUp", "Brannoc");
    expect(statuses("Brannoc")).toEqual(["hanging", "prone"]);
    expect(snapshot()).not.toEqual(hanging);

    await nextRound(combat);
    const before = snapshot();
    holds(true);
    const climb = await act("climbUp", "Brannoc");
    const paid = state("Brannoc").stats;
    expect([statuses("Brannoc"), placeOf("Brannoc")]).toEqual([["prone"], RIM]);
    await undo(climb);
    expect(snapshot()).toEqual(before);

    const haul = await act("haulUp", "Isolde", "Brannoc");
    const hauled = state("Isolde").stats;
    await act("stand", "Brannoc");
    expect([statuses("Brannoc"), state("Brannoc").stats]).toEqual([[], paid]);
    await undo(haul);
    expect(statuses("Brannoc")).toEqual(["hanging", "prone"]);
    await apply("Isolde", { kind: "posture", posture: "prone" });
    await act("stand", "Isolde");
    expect(state("Isolde").stats).toEqual(hauled);
  });

  test("letting go is a fall 2 m shorter", async () => {
    const [{ hang, act, state, statuses, placeOf, snapshot, undo, loadDice }, plain] = [6, 4].map((depth) =>
      atTheBrink(ruleSet, { depth }),
    );
    await hang();
    const before = snapshot();
    loadDice();
    const card = await act("letGo", "Brannoc");
    await plain.drop();
    expect([state("Brannoc"), statuses("Brannoc"), placeOf("Brannoc")]).toEqual([
      plain.state("Brannoc"),
      ["prone"],
      BOTTOM,
    ]);
    await undo(card);
    expect(snapshot()).toEqual(before);
  });

  test("he cannot attack, stand or defend, and a hit or a push calls for the catch again", async () => {
    const { hang, act, blow, push, holds, said, statuses, placeOf, recordOf, undo } = atTheBrink(ruleSet);
    await hang();
    for (const action of ["attack", "shove", "stand", "mount"])
      await expect(act(action, "Brannoc", "Bandit")).rejects.toThrow("edge.refusal.hanging");
    const attack = await act("attack", "Bandit", "Brannoc");
    await undo(attack);
    expect(recordOf(attack).runs[1].transcript.answers.defence?.choice ?? "none").toBe("none");
    expect(said(await blow("Brannoc", 0))).toBe("edge.holds");
    expect(said(await push("Brannoc", { x: 650, y: 900 }))).toBe("edge.holds");
    expect(placeOf("Brannoc")).toEqual(RIM);
    holds(false);
    await blow("Brannoc", 0);
    expect([statuses("Brannoc").includes("hanging"), placeOf("Brannoc")]).toEqual([false, BOTTOM]);
  });

  test.each([
    ["soft", 12, 6],
    ["water", 18, 6],
    ["hard", 9, 6, 3],
    ["soft", 15, 6, 3],
  ])("%s ground %i m down hurts like %i m", async (landing, depth, like, bonus) => {
    const [{ drop, state, ports }, plain] = [{ depth, landing }, { depth: like }].map((ledge) =>
      atTheBrink(ruleSet, ledge),
    );
    if (bonus) ports.world.actors.Brannoc_actor.bonuses = [{ to: "bonus.fall", name: "Cloak", value: bonus }];
    const whole = state("Brannoc").stats;
    await Promise.all([drop(), plain.drop()]);
    expect(state("Brannoc")).toEqual(plain.state("Brannoc"));
    expect(state("Brannoc").stats).not.toEqual(whole);
  });

  test("whoever is landed on rolls for his feet and takes half the drop", async () => {
    const [{ world, drop, state, placeOf, recordOf, undo, snapshot }, plain] = [12, 6].map((depth) =>
      atTheBrink(ruleSet, { depth }),
    );
    place(world, "Wrestler", [5, 3]);
    plain.table.put("Brannoc", { x: 900, y: 600 });
    place(plain.world, "Wrestler", [6, 3]);
    const before = snapshot();
    const [card] = await Promise.all([drop(), plain.drop("Wrestler")]);
    const harm = ({ stats }) => [stats.wounds, stats.bashing, stats.health];
    expect(harm(state("Wrestler"))).toEqual(harm(plain.state("Wrestler")));
    expect(recordOf(card).runs[1].transcript.heard).not.toEqual({});
    expect([placeOf("Wrestler"), placeOf("Brannoc")]).toEqual([BOTTOM, expect.not.arrayContaining(BOTTOM)]);
    await undo(card);
    expect(snapshot()).toEqual(before);
  });
});

test("of two who wait at one brink, the second lands on the first", async () => {
  const { push, decide, notes, placeOf, table } = atTheBrink();
  table.put("Isolde", { x: 500, y: 500 });
  table.put("Brannoc", { x: 600, y: 400 });
  const cards = [await push("Brannoc", { x: 1500, y: 450 }), await push("Isolde", { x: 550, y: 900 })];
  for (const card of cards) await decide(card, true);
  expect(notes(cards[1])).toContainEqual({
    key: "edge.landsOn",
    args: { name: { token: "Isolde" }, other: { token: "Brannoc" } },
  });
  expect(placeOf("Isolde")).not.toEqual(placeOf("Brannoc"));
});

test("a ledge can settle it beforehand, and those who cannot catch then fall", async () => {
  const outcome = async (edge, hero) => {
    const { push, holds, offersOf, said } = atTheBrink("grit", { edge, hero });
    holds(true);
    const card = await push();
    return [offersOf(card), said(card)];
  };
  expect(await outcome("fall", "Brannoc")).toEqual([[], "push.falls.ledge"]);
  expect(await outcome("catch", "Brannoc")).toEqual([[], "edge.catches"]);
  expect(await outcome("catch", "Wolf")).toEqual([[], "push.falls.ledge"]);
});

test("the GM is told that a beast cannot catch, and is still asked", async () => {
  const { push, decide, offersOf } = atTheBrink("impact", { hero: "Wolf" });
  const card = await push();
  await expect(decide(card, "catch")).rejects.toThrow("edge.refusal.cannotCatch");
  expect(offersOf(card)).toEqual(["push.offer.ledge"]);
});

test("a player waits while the GM is asked, and no longer", async () => {
  const { push, decide, table, ports, drag } = atTheBrink();
  const held = () => heldAtBrink(ports.cards.open(), SCENE, ["Brannoc"], table.draft())?.key;
  const card = await push();
  expect(held()).toBe("edge.refusal.gmAsked");
  const attack = { action: "attack", actor: "Brannoc", targets: ["Bandit"] };
  await expect(table.act(attack, table.player)).rejects.toThrow("edge.refusal.gmAsked");
  drag("Brannoc");
  expect(held()).toBeUndefined();
  drag("Brannoc", 0, 1);
  await decide(card, false);
  expect(held()).toBeUndefined();
});

test("only a neighbour of his size or more hauls him up", async () => {
  const { hang, act, set, drag } = atTheBrink();
  await expect(act("haulUp", "Isolde", "Brannoc")).rejects.toThrow("edge.refusal.notHanging");
  await hang();
  await set("Bandit", { body: { size: "small" } });
  await expect(act("haulUp", "Bandit", "Brannoc")).rejects.toThrow("edge.refusal.tooSmall");
  drag("Isolde", 0, 1);
  await expect(act("haulUp", "Isolde", "Brannoc")).rejects.toThrow("edge.refusal.tooFar");
});

test("the prompt to hold on lapses once he has been hauled up", async () => {
  const { hang, answer, blow, act, recordOf, placeOf, statuses } = atTheBrink("grit", { asks: true });
  await answer(await hang());
  const card = await blow("Brannoc", 0);
  expect(recordOf(card).state).toBe("waiting");
  await act("haulUp", "Isolde", "Brannoc");
  expect([recordOf(card).state, placeOf("Brannoc"), statuses("Brannoc")]).toEqual(["applied", RIM, ["prone"]]);
});

test("one who is knocked out by hand falls, and one whom the GM drags away hangs no more", async () => {
  const { hang, apply, act, undo, table, placeOf, statuses } = atTheBrink();
  await hang();
  await apply("Brannoc", { kind: "condition", condition: "unconscious", active: true });
  const reverts = [{ kind: "condition", condition: "unconscious", active: false }];
  const card = await act("aftermath", "Brannoc", [], { reverts });
  expect([placeOf("Brannoc"), statuses("Brannoc")]).toEqual([BOTTOM, ["prone", "unconscious"]]);
  await undo(card);
  expect([placeOf("Brannoc"), statuses("Brannoc")]).toEqual([RIM, ["hanging", "prone"]]);
  await table.walk("Brannoc", { x: 900, y: 600 });
  expect(statuses("Brannoc")).toEqual(["prone"]);
});

test("undoing a climb does not hang one who has walked off since", async () => {
  const { hang, act, undo, table, statuses } = atTheBrink();
  await hang();
  const climb = await act("climbUp", "Brannoc");
  await act("stand", "Brannoc");
  await table.walk("Brannoc", { x: 900, y: 600 });
  await undo(climb);
  expect(statuses("Brannoc")).not.toContain("hanging");
});

describe("what a fall does", () => {
  const woundOf = async (depth, more) => {
    const { drop, state } = atTheBrink("impact", { hero: "Knight", depth, ...more });
    await drop();
    return Object.entries(state("Knight").stats.wounds).find(([, count]) => count > 0)?.[0];
  };

  test("in Impact, plate counts half, and not at all past 10 m", async () => {
    // Strength 3 and plate 12, against hits of 12, 14 and 20.
    expect(await Promise.all([10, 10.5, 30].map((depth) => woundOf(depth)))).toEqual(["scratch", "serious", "mortal"]);
  });

  test("spikes add 3 m, impale, and are lethal in Grit", async () => {
    expect(await woundOf(8, { landing: "spikes" })).toBe("serious");
    const { drop, state } = atTheBrink("grit", { landing: "spikes" });
    await drop();
    expect(state("Brannoc").stats).toMatchObject({ lethal: 3, bashing: 0 });
  });

  test.each(["drop", "hang"])("in Ground, a %s parts a closed pair on both sheets", async (how) => {
    const fight = atTheBrink("ground");
    fight.rollNext([1, 1]);
    await fight.act("closeIn", "Bandit", "Brannoc");
    const links = () => ["Bandit", "Brannoc"].map((who) => Object.keys(fight.state(who).stats.closed));
    expect(links()).toEqual([["Brannoc"], ["Bandit"]]);
    const origin = { x: 750, y: 350 };
    const card = await fight.blow("Brannoc", 0, { origin, push: 1 });
    await fight.decide(card, how === "drop" || "catch");
    expect(links()).toEqual([[], []]);
  });
});
