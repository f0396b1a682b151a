import { describe, expect, test } from "vitest";
import { cardsOf, IN_TURN, openFight, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";

/** With Brannoc next to the skeleton, so that his player's blow needs no word from the GM. */
async function openBeside(options) {
  const fight = await openFight(options);
  await fight.run(fight.gm.token("Brannoc").update({ x: 1000, y: 300 }));
  return fight;
}

const strike = (fight, tab) => fight.fell(tab, "Skeleton", { attacker: "Brannoc" });

describe.each(IN_TURN)("$ruleSet on v$generation", (options) => {
  /** What the same blow leaves on a quiet table with one GM. */
  let quiet;
  const undisturbed = () => (quiet ??= strikeUndisturbed());
  async function strikeUndisturbed() {
    const fight = await openBeside(options);
    const before = stateOf(fight.gm);
    await fight.run(strike(fight, fight.gm));
    expect(statusesOf(fight.gm.token("Skeleton"))).toContain("prone");
    return { before, after: stateOf(fight.gm) };
  }

  test("a player's blow is applied through the GM's client, and nobody else writes", async () => {
    const { after } = await undisturbed();
    const fight = await openBeside(options);
    const [player, watcher] = [await fight.join("player1"), await fight.join("player2")];
    const writers = [];
    fight.table.server.onWrite = ({ userId, documentName }) => void writers.push([userId, documentName]);
    const card = await fight.run(strike(fight, player));
    expect(card.author.isGM).toBe(true);
    expect(writers.filter(([id]) => id !== fight.gm.game.user.id)).toEqual([[player.game.user.id, "ChatMessage"]]);
    for (const tab of [fight.gm, player, watcher]) expect([stateOf(tab), tab.notifications]).toEqual([after, []]);
    expect(player.token("Skeleton").actor.isOwner).toBe(false);
  });

  test("four players' tabs watch three skeletons fall, and write nothing", async () => {
    const { table, gm, join, run, fell } = await openFight(options);
    const watchers = [];
    for (const user of ["player1", "player2", "player1", "player2"]) watchers.push(await join(user));
    const writers = new Set();
    table.server.onWrite = ({ userId }) => void writers.add(userId);
    const skeletons = [0, 1, 2].map((index) => gm.token("Skeleton", index));
    await run(fell(gm, skeletons));
    expect(skeletons.map(({ actor }) => actor.statuses.has("prone"))).toEqual([true, true, true]);
    expect([...writers]).toEqual([gm.game.user.id]);
    for (const tab of watchers) expect([stateOf(tab), tab.notifications]).toEqual([stateOf(gm), []]);
  });

  test("only the struck one of the unlinked skeletons changes, and a new one is upright", async () => {
    const { gm, run, fell } = await openFight(options);
    const before = stateOf(gm);
    const struck = gm.token("Skeleton", 1);
    await run(fell(gm, struck));
    const altered = Object.entries(stateOf(gm)).filter(
      ([key, state]) => JSON.stringify(state) !== JSON.stringify(before[key]),
    );
    expect(altered.map(([key]) => key)).toEqual([`Skeleton ${struck.id}`]);
    const [fresh] = await run(
      gm.canvas.scene.createEmbeddedDocuments("Token", [
        { name: "Skeleton", actorId: struck.actorId, x: 1200, y: 300 },
      ]),
    );
    expect(statusesOf(fresh)).toEqual([]);
  });

  test("with no GM the blow waits in chat, and is applied once when one arrives", async () => {
    const { before, after } = await undisturbed();
    const fight = await openBeside(options);
    const player = await fight.join("player1");
    fight.gm.leave();
    await fight.table.settle();
    await fight.run(strike(fight, player));
    expect([stateOf(player), player.game.messages.size]).toEqual([before, 1]);
    (await fight.join("gm")).leave();
    await fight.join("gm2");
    expect([stateOf(player), cardsOf(player).length]).toEqual([after, 1]);
  });

  test.each(["gm", "gm2"])(
    "with a second seat for %s it is applied once, and again once the first has left",
    async (user) => {
      const { before, after } = await undisturbed();
      const fight = await openBeside(options);
      const [second, player] = [await fight.join(user), await fight.join("player1")];
      const card = await fight.run(strike(fight, player));
      expect([stateOf(second), cardsOf(second).length]).toEqual([after, 1]);
      await fight.run(second.game.footing.undo(second.game.messages.get(card.id)));
      expect(stateOf(player)).toEqual(before);
      fight.gm.leave();
      await fight.run(strike(fight, player));
      expect([stateOf(second), cardsOf(second).length]).toEqual([after, 2]);
    },
  );

  test.each(["drop", "drop-after"])(
    "a writer cut off at any write (%s) leaves the blow to be finished once",
    async (fault) => {
      const { after } = await undisturbed();
      for (let write = 2; write <= 6; write += 1) {
        const fight = await openBeside(options);
        const [spare, player] = [await fight.join(write % 2 ? "gm" : "gm2"), await fight.join("player1")];
        fight.table.spoilWrite(write, fault);
        await fight.run(strike(fight, player));
        expect(stateOf(spare)).toEqual(after);
        expect(cardsOf(player).map(recordOf)).toMatchObject([{ state: "applied" }]);
        expect(recordOf(cardsOf(player)[0]).pending).toBeUndefined();
      }
    },
  );

  test("a write that fails is rolled back, the card says so, and Retry uses the same dice", async () => {
    const { before, after } = await undisturbed();
    const fight = await openBeside(options);
    const { gm, run, table } = fight;
    table.spoilWrite(({ documentName }) => documentName === "ActiveEffect");
    const card = await run(strike(fight, gm));
    expect([stateOf(gm), recordOf(card).state]).toEqual([before, "rolledBack"]);
    expect(card.content).toContain("taken back");
    expect(gm.errors.splice(0)).toEqual(["The server failed to create ActiveEffect."]);
    gm.CONFIG.Dice.randomUniform = () => 0.01;
    await run(gm.game.footing.retry(card));
    expect([stateOf(gm), recordOf(card).state]).toEqual([after, "applied"]);
  });

  test("a deleted card is not played again by the next writer", async () => {
    const fight = await openBeside(options);
    const player = await fight.join("player1");
    const card = await fight.run(strike(fight, player));
    const after = stateOf(player);
    await fight.run(fight.gm.game.messages.get(card.id).delete());
    fight.gm.leave();
    await fight.join("gm2");
    expect([stateOf(player), player.game.messages.size]).toEqual([after, 0]);
  });

  test("several targets share one card, and nobody is pushed onto anybody", async () => {
    const { gm, run, fell } = await openFight(options);
    const [near, far] = [gm.token("Skeleton"), gm.token("Skeleton", 1)];
    await run(far.update({ x: near._source.x + gm.canvas.scene.grid.size, y: near._source.y }));
    const before = stateOf(gm);
    const card = await run(fell(gm, [near, far, gm.token("Skeleton", 2)]));
    expect(recordOf(card).runs.filter(({ headline }) => headline)).toHaveLength(3);
    expect(cardsOf(gm)).toHaveLength(1);
    expect(near._source.x).toBeLessThan(far._source.x);
    expect([near, far].map((token) => token.actor.statuses.has("prone"))).toEqual([true, true]);
    await run(gm.game.footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
  });
});

describe.each(IN_TURN)("a prompt in $ruleSet on v$generation", (options) => {
  async function prompted() {
    const fight = await openFight(options);
    const [owner, other] = [await fight.join("player1"), await fight.join("player2")];
    const card = await fight.prompt("Brannoc");
    expect(recordOf(card).state).toBe("waiting");
    const seenBy = (tab) => tab.game.messages.get(card.id);
    const { parts } = recordOf(card).runs[1].question;
    const lowest = ({ automatic: { choice, count } }) => ({ choice, dice: Array(count).fill(1) });
    const forge = (tab, alter = (answer) => answer) => {
      const answers = Object.fromEntries(
        parts.map((part, index) => [part.id, index ? lowest(part) : alter(lowest(part))]),
      );
      const request = { kind: "answer", card: card.id, revision: 0, run: 1, answers };
      return fight.run(tab.ChatMessage.create({ content: "<p></p>", flags: { footing: { request } } }));
    };
    return { ...fight, owner, other, card, seenBy, forge };
  }

  test("a double click, the GM's click and a click after a reload leave one roll", async () => {
    const { gm, owner, join, run, card, seenBy } = await prompted();
    const click = (tab) => tab.game.footing.answer(seenBy(tab));
    await run(Promise.all([click(owner), click(owner), click(gm)]));
    const [record, after] = [recordOf(card), stateOf(gm)];
    expect(record.state).toBe("applied");
    owner.leave();
    await run(click(await join("player1")));
    expect([recordOf(card), stateOf(gm), cardsOf(gm).length]).toEqual([record, after, 1]);
    await run(gm.game.footing.undo(card));
    expect(statusesOf(gm.token("Brannoc"))).toEqual([]);
  });

  test("only its owner may answer, with dice that exist", async () => {
    const { gm, owner, other, run, card, seenBy, forge } = await prompted();
    const before = stateOf(gm);
    await expect(run(other.game.footing.answer(seenBy(other)))).rejects.toThrow("not yours");
    await expect(run(owner.game.footing.undo(seenBy(owner)))).rejects.toThrow("Only a GM");
    const refused = [
      await forge(other),
      await forge(owner, (answer) => ({ ...answer, dice: Array(49).fill(1) })),
      await forge(owner, (answer) => ({ ...answer, dice: answer.dice.map(() => 101) })),
      await forge(owner, (answer) => ({ ...answer, choice: "win" })),
    ];
    expect(refused.map((message) => message.flags.footing.refused.key)).toEqual(
      ["notYours", "badDiceCount", "badFace", "badChoice"].map((key) => `refusal.${key}`),
    );
    expect([recordOf(card).state, stateOf(gm)]).toEqual(["waiting", before]);
    await forge(owner);
    expect(recordOf(card).state).toBe("applied");
  });

  test("a card that a player authored is ignored, and so is an attack with another's token", async () => {
    const { gm, other, join, run, card } = await prompted();
    const before = stateOf(gm);
    const writes = [{ kind: "posture", who: gm.token("Troll").id, from: "standing", to: "prone" }];
    const forged = { ...recordOf(card), pending: { mark: "x", writes, fallback: recordOf(card) } };
    await run(other.ChatMessage.create({ content: "", flags: { footing: { card: forged } } }));
    const request = { kind: "declare", event: plain(forged.event), answers: {} };
    const declared = await run(other.ChatMessage.create({ content: "", flags: { footing: { request } } }));
    await run(
      other.ChatMessage.create({ content: "", flags: { footing: { request: { kind: "declare", event: 7 } } } }),
    );
    gm.leave();
    expect(stateOf(await join("gm2"))).toEqual(before);
    expect(declared.flags.footing.refused.key).toBe("refusal.notOwner");
  });

  test("it is rolled automatically when the turn ends, or the combat does", async () => {
    const { gm, run, prompt, card, startCombat } = await prompted();
    const combat = await startCombat(gm.token("Troll"), gm.token("Brannoc"), gm.token("Isolde"));
    expect(recordOf(card).state).toBe("waiting");
    await run(combat.nextTurn());
    expect(recordOf(card).state).toBe("applied");
    const second = await prompt("Isolde");
    expect(recordOf(second).state).toBe("waiting");
    await run(combat.delete());
    expect(recordOf(second).state).toBe("applied");
    expect(plain(gm.token("Isolde").actor.system.timers)).toEqual({});
  });

  test("the combat is cleared up all the same if the GM reloads while she ends it", async () => {
    async function endCombat(reloadAfter) {
      const { gm, prompt, join, set, table, startCombat } = await openFight(options);
      const combat = await startCombat(gm.token("Troll"), gm.token("Brannoc"), gm.token("Skeleton", 1));
      const { id } = await prompt("Brannoc");
      const spent = { actionPoints: { value: 0 } };
      await set(gm.token("Troll"), { [options.ruleSet]: options.ruleSet === "grit" ? { actionA: 1 } : spent });
      void combat.delete();
      await table.advance(reloadAfter);
      gm.leave();
      const back = await join("gm");
      return [back.game.combats.size, recordOf(back.game.messages.get(id)).state, stateOf(back)];
    }
    const undisturbed = await endCombat(5000);
    expect(undisturbed.slice(0, 2)).toEqual([0, "applied"]);
    for (const ms of [30, 70, 110, 150]) expect(await endCombat(ms), `after ${ms} ms`).toEqual(undisturbed);
  });

  test("with its target deleted it stays readable and says so", async () => {
    const { gm, run, card } = await prompted();
    await run(gm.token("Brannoc").delete());
    expect(card.content).toContain("Brannoc is no longer on the scene.");
    expect(recordOf(card).runs[1].question).toBeUndefined();
  });

  test("on automatic nobody is asked, and the immune keep their feet", async () => {
    const { gm, run, fell, set } = await openFight(options);
    await run(gm.game.settings.set("footing", "askPlayerCharacters", "automatic"));
    expect(recordOf(await run(fell(gm, "Isolde"))).state).toBe("applied");
    expect(statusesOf(gm.token("Isolde"))).toContain("prone");
    await set(gm.token("Brannoc"), { body: { immune: true } });
    const { x } = gm.token("Brannoc")._source;
    await run(fell(gm, "Brannoc"));
    expect([gm.token("Brannoc")._source.x, statusesOf(gm.token("Brannoc"))]).toEqual([x, []]);
  });
});
