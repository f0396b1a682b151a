import { describe, expect, test } from "vitest";
import { EVERYWHERE, openFight, placeOf, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";

const offersOf = (card) => recordOf(card).offers ?? [];
const diceOf = (card) => recordOf(card).runs.map(({ transcript }) => transcript.answers);
const stepUp = (token) => token.update({ y: token._source.y - token.parent.grid.size });

describe.each(EVERYWHERE)("$ruleSet on v$generation", (options) => {
  test.each(["Skeleton", "Knight", "Warhorse"])(
    "one Undo restores all of a blow to the %s, and a second does nothing",
    async (name) => {
      const { table, gm, run, fell, startCombat, set } = await openFight(options);
      await set(gm.token("Knight"), { impact: { riding: 0 }, grit: { wits: 1, ride: 0 } });
      await startCombat(gm.token("Troll"), gm.token(name));
      const before = stateOf(gm);
      const card = await run(fell(gm, name, name === "Skeleton" ? {} : { damage: 24 }));
      if (recordOf(card).state === "waiting") await run(gm.game.footing.answer(card));
      expect(statusesOf(gm.token(name === "Warhorse" ? "Knight" : name))).toContain("prone");
      await run(Promise.all([gm.game.footing.undo(card), gm.game.footing.undo(card)]));
      expect([stateOf(gm), offersOf(card)]).toEqual([before, []]);
      table.resetCounts();
      await run(gm.game.footing.undo(card));
      expect(table.counts.writes).toBe(0);
    },
  );

  test("Undo of an older blow keeps a later one's wound", async () => {
    const { gm, run, fell } = await openFight(options);
    const damage = options.ruleSet === "grit" ? 2 : 8;
    const first = await run(fell(gm, "Skeleton", { damage }));
    const once = plain(gm.token("Skeleton").actor.system[options.ruleSet]);
    await run(fell(gm, "Skeleton", { damage }));
    expect(plain(gm.token("Skeleton").actor.system[options.ruleSet])).not.toEqual(once);
    await run(gm.game.footing.undo(first));
    expect(plain(gm.token("Skeleton").actor.system[options.ruleSet])).toEqual(once);
  });

  test("a correction of the damage gives what that damage would have given, and Undo still restores all", async () => {
    const reference = await openFight(options);
    await reference.run(reference.fell(reference.gm, "Skeleton"));
    const { gm, run, fell } = await openFight(options);
    const before = stateOf(gm);
    const card = await run(fell(gm, "Skeleton", { damage: 1 }));
    const { damage } = recordOf(reference.gm.game.messages.contents.at(-1)).event.inputs;
    await run(gm.game.footing.correct(card, { damage: `${damage}` }));
    expect([stateOf(gm), offersOf(card)]).toEqual([stateOf(reference.gm), []]);
    await expect(run(gm.game.footing.correct(card, { damage: "lots" }))).rejects.toThrow("lots");
    await run(gm.game.footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
  });
});

describe.each([13, 14])("what has changed since, on v%d", (generation) => {
  test("a token that has moved stays, and the GM is asked", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const skeleton = gm.token("Skeleton");
    const start = placeOf(skeleton);
    const card = await run(fell(gm, skeleton));
    await run(stepUp(skeleton));
    const moved = placeOf(skeleton);
    await run(gm.game.footing.undo(card));
    expect([placeOf(skeleton), statusesOf(skeleton), offersOf(card).length]).toEqual([moved, [], 1]);
    await run(gm.game.footing.decide(card, true));
    expect([placeOf(skeleton), offersOf(card)]).toEqual([start, []]);
  });

  test("a cell that has been taken is not stepped into", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const [x, y] = placeOf(gm.token("Skeleton"));
    const card = await run(fell(gm, "Skeleton"));
    await run(gm.token("Skeleton", 1).update({ x, y }));
    await run(gm.game.footing.undo(card));
    await run(gm.game.footing.decide(card, false));
    expect(placeOf(gm.token("Skeleton"))).not.toEqual([x, y]);
  });

  test("a later knockdown keeps him down, though the posture looks the same", async () => {
    const { gm, run, fell, set } = await openFight({ generation });
    const skeleton = gm.token("Skeleton");
    await set(skeleton, { impact: { hide: 20 } });
    const first = await run(fell(gm, skeleton));
    await run(gm.game.footing.act({ action: "stand", actor: skeleton }));
    await run(fell(gm, skeleton));
    await run(gm.game.footing.undo(first));
    expect(statusesOf(skeleton)).toEqual(["prone"]);
  });

  test("undoing a blow and then the standing up after it leaves him on his feet", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const before = stateOf(gm);
    const blow = await run(fell(gm, "Skeleton"));
    const stand = await run(gm.game.footing.act({ action: "stand", actor: gm.token("Skeleton") }));
    await run(gm.game.footing.undo(blow));
    await run(gm.game.footing.undo(stand));
    expect(stateOf(gm)).toEqual(before);
  });

  test("Undo does not stand up a creature that has been killed since, until that is undone too", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const first = await run(fell(gm, "Skeleton", { damage: 12 }));
    const second = await run(fell(gm, "Skeleton", { damage: 40 }));
    await run(gm.game.footing.undo(first));
    expect(statusesOf(gm.token("Skeleton"))).toEqual(["dead", "prone"]);
    await run(gm.game.footing.undo(second));
    expect(statusesOf(gm.token("Skeleton"))).toEqual([]);
  });

  test("a leg broken after a fall holds him on one knee, until that is undone too", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const first = await run(fell(gm, "Skeleton", { damage: 12 }));
    gm.rollNext([1, 6]);
    const second = await run(fell(gm, "Skeleton", { damage: 18, location: "leg" }));
    await run(gm.game.footing.undo(first));
    expect(statusesOf(gm.token("Skeleton"))).toEqual(["oneKnee"]);
    await run(gm.game.footing.undo(second));
    expect(statusesOf(gm.token("Skeleton"))).toEqual([]);
  });

  test("action points come back only within the same round", async () => {
    const { gm, run, fell, set, startCombat } = await openFight({ generation });
    const skeleton = gm.token("Skeleton");
    const combat = await startCombat(skeleton, gm.token("Troll"));
    const card = await run(fell(gm, skeleton));
    await run(combat.nextRound());
    await set(skeleton, { impact: { actionPoints: { value: 0 } } });
    await run(gm.game.footing.undo(card));
    expect(skeleton.actor.system.impact.actionPoints.value).toBe(0);
  });

  test("the mace was a spear, two blows ago: the dice are kept, and so are the later wounds", async () => {
    const { gm, run, fell, set } = await openFight({ generation });
    const skeleton = gm.token("Skeleton");
    await set(skeleton, { impact: { strength: 2, athletics: 6, hide: 0 } });
    const start = placeOf(skeleton);
    gm.rollNext([3, 3]);
    const mace = await run(fell(gm, skeleton, { damage: 10 }));
    expect(placeOf(skeleton)).not.toEqual(start);
    await set(skeleton, { impact: { athletics: 30 } });
    await run(fell(gm, skeleton, { damage: 17 }));
    await run(fell(gm, skeleton, { damage: 4 }));
    const [wounds, dice] = [plain(skeleton.actor.system.impact.wounds), diceOf(mace)];
    await run(gm.game.footing.correct(mace, { damageType: "impaling" }));
    expect(mace.content).toContain("stands firm");
    expect([placeOf(skeleton), plain(skeleton.actor.system.impact.wounds), diceOf(mace)]).toEqual([
      start,
      wounds,
      dice,
    ]);
  });

  test("a corrected push is held back for a token that has moved since, and the GM is asked", async () => {
    const { gm, run, fell } = await openFight({ generation });
    const skeleton = gm.token("Skeleton");
    const card = await run(fell(gm, skeleton, { damage: 0 }));
    await run(stepUp(skeleton));
    const moved = placeOf(skeleton);
    await run(gm.game.footing.correct(card, { outcome: "knockedOver" }));
    expect([placeOf(skeleton), statusesOf(skeleton), offersOf(card).length]).toEqual([moved, ["prone"], 1]);
    await run(gm.game.footing.decide(card, true));
    expect(placeOf(skeleton)).not.toEqual(moved);
  });

  test("a miss that is ruled a hit goes on to the victim's footing", async () => {
    const { gm, run } = await openFight({ generation });
    const { act, answer, correct, undo } = gm.game.footing;
    const before = stateOf(gm);
    const card = await run(
      act({
        action: "attack",
        actor: gm.token("Troll"),
        item: "Great club",
        targets: [gm.token("Isolde")],
        inputs: { damageDice: "none" },
      }),
    );
    await run(answer(card));
    expect(card.content).toContain("avoids");
    await run(correct(card, { hit: "hit" }));
    await run(answer(card));
    expect(statusesOf(gm.token("Isolde"))).toEqual(["prone"]);
    await run(undo(card));
    expect(stateOf(gm)).toEqual(before);
  });
});
