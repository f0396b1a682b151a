// What clicks, drags, edits by hand and changes of turn do to a prompt that is open.
import { describe, expect, test } from "vitest";
import { ledgeAt } from "../board/stage.js";
import { cardsOf, IN_TURN, loadDice, openFight, placeOf, recordOf, statusesOf } from "../support/fight.js";

const questionOf = (card) => recordOf(card).runs.find(({ question }) => question)?.question;
const choicesOf = (card) => questionOf(card).parts[0].choices.map(({ id }) => id);
const notesOf = (card) => recordOf(card).runs.flatMap(({ notes }) => notes.map(({ text }) => text.key));
const told = (tab) => tab.notifications.map(({ message }) => message);
const step = (token, dx = 0, dy = -100) => token.move({ x: placeOf(token)[0] + dx, y: placeOf(token)[1] + dy });

describe.each(IN_TURN)("$ruleSet on v$generation", (options) => {
  test("he answers before he moves or acts, but the GM can move him", async () => {
    const { gm, join, run, prompt } = await openFight(options);
    const player = await join("player1");
    const card = await prompt("Brannoc");
    const place = placeOf(gm.token("Brannoc"));
    await run(step(player.token("Brannoc")));
    expect([placeOf(gm.token("Brannoc")), told(player)]).toEqual([
      place,
      [expect.stringContaining("a roll to make first")],
    ]);
    const attack = (tab) =>
      run(tab.game.footing.act({ action: "attack", actor: tab.token("Brannoc"), targets: [tab.token("Troll")] }));
    for (const tab of [player, gm]) await expect(attack(tab)).rejects.toThrow(/a roll to make first/);
    await run(step(gm.token("Brannoc")));
    expect([placeOf(gm.token("Brannoc"))[1], recordOf(card).state]).toEqual([place[1] - 100, "waiting"]);
  });

  test("a roll that is left open is made as it was recommended when the turn ends, and the card says so", async () => {
    const { gm, run, prompt, startCombat } = await openFight(options);
    const combat = await startCombat(gm.token("Troll"), gm.token("Brannoc"), gm.token("Skeleton", 1));
    const card = await prompt("Brannoc");
    const [{ id, automatic }] = questionOf(card).parts;
    await run(combat.nextTurn());
    const { choice, dice } = recordOf(card).runs[1].transcript.answers[id];
    expect({ choice, count: dice.length }).toEqual(automatic);
    expect(notesOf(card).filter((key) => key === "flow.madeAtTurnEnd")).toHaveLength(1);
  });
});

describe("an open prompt", () => {
  async function attacked() {
    const fight = await openFight();
    const { gm, run } = fight;
    const player = await fight.join("player1");
    await fight.startCombat(gm.token("Troll"), gm.token("Brannoc"));
    await fight.set(gm.token("Troll"), { impact: { actionPoints: { value: 20, max: 20 } } });
    const attack = (modifier = 10) =>
      run(
        gm.game.footing.act({
          action: "attack",
          actor: gm.token("Troll"),
          targets: [gm.token("Brannoc")],
          item: "Great club",
          inputs: { modifier, dice: 0, damageDice: "none" },
        }),
      );
    return { ...fight, player, attack };
  }

  test("a click on a choice that has just gone is refused; a macro's answer with no pick is chosen afresh", async () => {
    const { table, gm, player, run, attack, set } = await attacked();
    const [card, other] = [await attack(3), await attack(3)];
    const { answer } = player.game.footing;
    const spend = gm.token("Brannoc").actor.update({ "system.impact.actionPoints.value": 0 });
    await table.advance(10);
    const [, click] = await run(
      Promise.allSettled([spend, answer(card.id, { defence: { choice: "dodge", count: 0 } }), answer(other.id)]),
    );
    expect(click.reason.message).toContain("Choose again");
    expect([questionOf(card).parts[0].id, choicesOf(card)]).toEqual(["defence", ["none"]]);
    expect(recordOf(other).runs[1].notes.map(({ text }) => text.key)).toContain("impact.defence.made.none");
    await set(gm.token("Brannoc"), { impact: { actionPoints: { value: 1 } } });
    expect(choicesOf(card)).toContain("dodge");
  });

  test("whoever is told to choose again can do so", async () => {
    const { table, gm, player, run, attack } = await attacked();
    const card = await attack(3);
    const pick = (choice) => player.game.footing.answer(card.id, { defence: { choice, count: 0 } });
    const spend = gm.token("Brannoc").actor.update({ "system.impact.actionPoints.value": 1 });
    await table.advance(10);
    await expect(run(Promise.all([spend, pick("parry")]))).rejects.toThrow("Choose again");
    await run(pick("dodge"));
    expect(recordOf(card).runs[1].transcript.answers.defence.choice).toBe("dodge");
  });

  test("two clicks on one prompt do not answer the next", async () => {
    const { player, run, attack } = await attacked();
    const card = await attack();
    await run(Promise.all([1, 2].map(() => player.game.footing.answer(card.id))));
    expect(questionOf(card).parts[0].id).toBe("footing");
  });

  test("in Grit a rider whose landing is open neither rides his killed horse nor dismounts", async () => {
    const { gm, join, run, fell } = await openFight({ ruleSet: "grit" });
    const player = await join("player1");
    await run(gm.game.settings.set("footing", "askOthers", "ask"));
    await run(gm.token("Knight").actor.update({ [`ownership.${player.game.user.id}`]: 3 }));
    const card = await run(fell(gm, "Warhorse", { damage: 30, damageType: "cutting" }));
    expect([questionOf(card).parts[0].id, statusesOf(gm.token("Warhorse"))]).toEqual(["landing", ["dead", "prone"]]);
    const place = placeOf(gm.token("Warhorse"));
    await run(step(player.token("Knight"), 100, 0));
    await expect(run(player.game.footing.act({ action: "dismount", actor: player.token("Knight") }))).rejects.toThrow(
      "a roll to make first",
    );
    expect(placeOf(gm.token("Warhorse"))).toEqual(place);
    await run(player.game.footing.answer(card.id));
    expect(gm.token("Knight").flags.footing.saddle).toBeNull();
  });

  test("in Grit the start of a round does not roll a second landing while the GM decides on the botched first", async () => {
    const { gm, run, startCombat } = await openFight({ ruleSet: "grit" });
    loadDice(gm, 0.99);
    const card = await run(
      gm.game.footing.blow({ target: gm.token("Warhorse"), damage: 30, damageType: "cutting", location: "chest" }),
    );
    await run(gm.token("Warhorse").actor.update({ "system.grit.actionA": 0 }));
    await startCombat(gm.token("Troll"), gm.token("Warhorse"));
    expect([questionOf(card).parts[0].id, !!gm.token("Knight").flags.footing.saddle]).toEqual(["botch", true]);
  });

  test("in Grit he cannot walk away from a roll at the brink, and it lapses if the GM moves him", async () => {
    const { gm, join, run, fell } = await openFight({ ruleSet: "grit" });
    const player = await join("player1");
    const [x, y] = placeOf(gm.token("Brannoc"));
    await run(gm.token("Isolde").update({ x: x + 100, y }));
    await run(gm.canvas.scene.createEmbeddedDocuments("Region", [ledgeAt(x - 100, y, 100, 100)]));
    const card = await run(fell(gm, "Brannoc", { attacker: "Isolde", damage: 1 }));
    expect(questionOf(card).parts[0].id).toBe("ledge");
    await run(step(player.token("Brannoc"), 0, 100));
    expect(placeOf(gm.token("Brannoc"))).toEqual([x, y]);
    await run(gm.token("Brannoc").update({ x: x + 100, y: y + 100 }));
    expect([recordOf(card).state, notesOf(card)]).toEqual(["applied", expect.arrayContaining(["flow.lapsed"])]);
  });

  test("in Grit the prompt for a box that is ticked by mistake lapses when it is cleared", async () => {
    const { gm, join, run } = await openFight({ ruleSet: "grit" });
    const player = await join("player1");
    loadDice(gm, 0.95);
    const mark = (bashing) => run(player.token("Brannoc").actor.update({ "system.grit.bashing": bashing }));
    await mark(9);
    const [card] = cardsOf(gm);
    expect(questionOf(card).title.args.difficulty).toBe(7);
    await mark(6);
    expect(questionOf(card).title.args.difficulty).toBe(5);
    await mark(0);
    expect([questionOf(card), statusesOf(gm.token("Brannoc"))]).toEqual([undefined, []]);
    expect(card.content).toContain("Brannoc no longer has to roll.");
  });
});
