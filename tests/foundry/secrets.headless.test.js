import { describe, expect, test } from "vitest";
import { EVERYWHERE, FELLING, loadDice, openFight, plain, recordOf, statusesOf } from "../support/fight.js";

const MODES = {
  13: { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { public: "public", gm: "gm", blind: "blind", self: "self" },
};

describe.each(EVERYWHERE)("$ruleSet on v$generation", (options) => {
  const choose = (tab, mode) =>
    tab.game.settings.set(
      "core",
      options.generation === 13 ? "rollMode" : "messageMode",
      MODES[options.generation][mode],
    );
  const attack = (tab, actor, target) =>
    tab.game.footing.act({
      action: "attack",
      actor: tab.token(actor),
      item: tab.token(actor).actor.items.contents[0],
      targets: [tab.token(target)],
    });

  test.each([
    ["public", [true, true, true]],
    ["gm", [true, true, false]],
    ["blind", [true, false, false]],
    ["self", [false, true, false]],
  ])("a %s roll keeps its audience, whatever the relaying GM has selected", async (mode, readers) => {
    const { gm, join, run } = await openFight(options);
    const [roller, other] = [await join("player1"), await join("player2")];
    await run(Promise.all([choose(roller, mode), choose(gm, mode === "public" ? "blind" : "public")]));
    const hiddenFromGm = [];
    gm.game.dice3d = { showForRoll: (...given) => hiddenFromGm.push(given[4]), waitFor3DAnimationByMessageID() {} };
    loadDice(roller, options.ruleSet === "ground" ? 0.99 : 0.01);
    await run(attack(roller, "Brannoc", "Troll"));
    const readersOf = ({ whisper }) =>
      [gm, roller, other].map(({ game }) => whisper.length === 0 || whisper.includes(game.user.id));
    expect(gm.game.messages.contents.map(readersOf)).toEqual([readers, readers]);
    const notices = roller.notifications.filter(({ message }) => message.includes("Sent as a blind roll"));
    expect(notices).toHaveLength(mode === "blind" ? 1 : 0);
    expect(new Set(hiddenFromGm)).toEqual(new Set([mode === "blind" || mode === "self"]));
  });

  test("the answer to a private card is as private, whatever its roller has selected", async () => {
    const { gm, join, run, prompt } = await openFight(options);
    const other = await join("player2");
    await run(gm.token("Brannoc").actor.update({ [`ownership.${(await join("player1")).game.user.id}`]: 0 }));
    await run(choose(gm, "gm"));
    const card = await prompt("Brannoc");
    await run(choose(gm, "public"));
    await run(gm.game.footing.answer(card));
    expect(other.game.messages.contents.filter(({ isRoll }) => isRoll).length).toBeGreaterThan(0);
    expect(other.game.messages.contents.filter(({ isContentVisible }) => isContentVisible)).toEqual([]);
    expect(recordOf(card).state).toBe("applied");
  });

  test("a victim outside the audience is rolled for automatically", async () => {
    const { gm, join, run, prompt } = await openFight(options);
    await join("player1");
    await run(choose(gm, "gm"));
    expect(recordOf(await prompt("Brannoc")).state).toBe("applied");
  });

  test("what is stored for all to read names neither a hidden attacker nor a stranger's actor", async () => {
    const { gm, join, run } = await openFight(options);
    const player = await join("player1");
    await run(gm.token("Troll").update({ hidden: true }));
    await run(gm.token("Skeleton", 1).update({ name: "Stranger" }));
    await run(attack(player, "Brannoc", "Stranger"));
    await run(attack(gm, "Troll", "Brannoc"));
    const readable = player.game.messages.contents
      .map(({ content, speaker }) => content + JSON.stringify(speaker))
      .join();
    expect(readable).toContain("Stranger");
    expect(readable).not.toMatch(/Troll|club|Skeleton/);
  });

  test("a blow among hidden tokens is whispered to the GMs", async () => {
    const { gm, join, run, fell } = await openFight(options);
    const player = await join("player1");
    await run(Promise.all(["Troll", "Skeleton"].map((name) => gm.token(name).update({ hidden: true }))));
    await run(fell(gm, "Skeleton"));
    expect(player.game.messages.contents.map(({ visible }) => visible)).toEqual([false]);
  });

  test("hidden victims and riders leave no line in what is stored, and no floating word", async () => {
    const { gm, join, run, fell } = await openFight(options);
    const player = await join("player1");
    const victims = [0, 1, 2].map((index) => gm.token("Skeleton", index));
    await run(Promise.all([victims[0], victims[2], gm.token("Knight")].map((each) => each.update({ hidden: true }))));
    for (const [target, seen] of [
      [victims, "Skeleton"],
      ["Warhorse", "Warhorse"],
    ]) {
      const damage = FELLING[options.ruleSet] * (seen === "Warhorse" ? 2 : 1);
      const { content, whisper } = await run(fell(gm, target, { damage }));
      expect([whisper.length, content.match(/<p>/g).length]).toEqual([0, 1]);
      expect(content).toContain(seen);
      expect(content).not.toMatch(/someone|saddle/i);
    }
    const fallen = [victims[1], gm.token("Warhorse")].filter((token) => statusesOf(token).includes("prone"));
    expect(player.floatingWords).toHaveLength(fallen.length);
    expect(gm.floatingWords.length).toBeGreaterThan(fallen.length);
  });

  test("what befalls only the hidden reaches their owners and its declarer, and no other player", async () => {
    const { gm, join, run, fell, prompt } = await openFight(options);
    const players = [await join("player1"), await join("player2")];
    const readersOf = ({ id }) => players.map(({ game }) => game.messages.get(id).visible);
    const hide = (name) => run(gm.token(name).update({ hidden: true }));
    await hide("Troll");
    expect(readersOf(await run(fell(gm, "Troll", { attacker: "Brannoc", damage: 1 })))).toEqual([false, false]);
    expect(readersOf(await run(attack(players[0], "Brannoc", "Troll")))).toEqual([true, false]);
    await hide("Knight");
    const [actor, horse] = [gm.token("Knight"), gm.token("Warhorse")];
    expect(readersOf(await run(gm.game.footing.act({ action: "dismount", actor })))).toEqual([false, false]);
    const mounting = await run(gm.game.footing.act({ action: "mount", actor, targets: [horse] }));
    expect(readersOf(mounting)).toEqual([false, false]);
    await hide("Brannoc");
    const card = await prompt("Brannoc");
    expect([recordOf(card).state, ...readersOf(card)]).toEqual(["waiting", true, false]);
  });

  test.each([true, false])("players hear that a side is beaten unless one of it is hidden: %s", async (hidden) => {
    const { gm, join, run, fell, startCombat } = await openFight(options);
    const player = await join("player1");
    const foes = [0, 1].map((index) => gm.token("Skeleton", index));
    await run(foes[1].update({ hidden }));
    await startCombat(gm.token("Brannoc"), ...foes);
    for (const foe of foes) await run(fell(gm, foe, { damage: 200 }));
    const hears = ({ game }) =>
      game.messages.some(({ visible, content }) => visible && content.includes("Nobody is left"));
    expect([gm, player].map(hears)).toEqual([true, !hidden]);
  });

  test("a name stays text in what is stored", async () => {
    const { gm, run, fell } = await openFight(options);
    const skeleton = gm.token("Skeleton");
    await run(skeleton.update({ name: "<img src=x onerror=alert(1)> [[/r 1d6]] @UUID[x]" }));
    const { content } = await run(fell(gm, skeleton));
    expect(content).toContain("img src=x");
    expect(content).not.toMatch(/<img|\[\[|@UUID/);
  });

  test.each([
    ["stop", 2000],
    ["stall", Infinity],
  ])("when 3D dice %s, the token falls afterwards, and within a bounded wait", async (_, duration) => {
    const { table, gm, run, fell, set } = await openFight(options);
    const shown = [];
    let stop;
    const rolling = new Promise((resolve) => (stop = resolve));
    gm.game.dice3d = {
      showForRoll: (roll) => shown.push(roll) && rolling,
      waitFor3DAnimationByMessageID: () => rolling,
    };
    await set(gm.token("Skeleton"), { impact: { athletics: 9 } });
    const blow = fell(gm, "Skeleton");
    await table.advance(2000);
    expect([shown.length > 0, statusesOf(gm.token("Skeleton"))]).toEqual([true, []]);
    if (duration < Infinity) stop();
    await table.advance(duration < Infinity ? 500 : 7000);
    expect(statusesOf(gm.token("Skeleton"))).toContain("prone");
    await run(blow);
  });

  test("dice for a hidden victim are neither shown nor heard", async () => {
    async function diceFor(names) {
      const { gm, run, fell } = await openFight(options);
      let shown = 0;
      gm.game.dice3d = { showForRoll: () => shown++, waitFor3DAnimationByMessageID() {} };
      for (const name of ["Isolde", "Knight"]) await run(gm.token(name).update({ hidden: true }));
      const card = await run(
        fell(
          gm,
          names.map((name) => gm.token(name)),
          { location: "leg" },
        ),
      );
      for (let waits; (waits = recordOf(card).runs.find(({ question }) => question)); )
        await run(gm.game.footing.answer(card, {}, gm.canvas.scene.tokens.get(waits.target)));
      expect(recordOf(card).state).toBe("applied");
      return { shown, heard: gm.game.messages.filter(({ sound }) => sound).length };
    }
    const alone = await diceFor(["Brannoc"]);
    expect(alone.shown + alone.heard).toBeGreaterThan(0);
    expect(await diceFor(["Brannoc", "Isolde", "Knight"])).toEqual(alone);
  });

  test("an attack from too far waits for the GM's word", async () => {
    const { gm, join, run } = await openFight(options);
    const player = await join("player1");
    const { id } = await run(attack(player, "Brannoc", "Skeleton"));
    const card = gm.game.messages.get(id);
    await expect(run(player.game.footing.answer(player.game.messages.get(id)))).rejects.toThrow("not yours");
    await run(gm.game.footing.answer(card, { reach: { choice: "allow", count: 0 } }));
    expect(recordOf(card).state).toBe("applied");
    const refused = gm.game.messages.get((await run(attack(player, "Brannoc", "Skeleton"))).id);
    await run(gm.game.footing.answer(refused, { reach: { choice: "refuse", count: 0 } }));
    expect(recordOf(refused).state).toBe("cancelled");
  });

  test("a waiting attack keeps the weapon's numbers through an edit, and a card does not grow with the pack", async () => {
    const { gm, join, run } = await openFight(options);
    const player = await join("player1");
    loadDice(gm, 0.3);
    const light = recordOf(await run(attack(player, "Brannoc", "Troll")));
    const { actor } = player.token("Brannoc");
    await run(
      actor.createEmbeddedDocuments(
        "Item",
        Array.from({ length: 200 }, (_, index) => ({ name: `Pebble ${index}`, type: "gear" })),
      ),
    );
    gm.leave();
    await run(Promise.resolve());
    await run(attack(player, "Brannoc", "Troll"));
    await run(
      actor.items.contents[0].update({ system: { impact: { rating: 30 }, grit: { damage: 9 }, ground: { bonus: 9 } } }),
    );
    const laden = recordOf((await join("gm2")).game.messages.contents.at(-1));
    expect(plain(laden.event.weapon)).toEqual(light.event.weapon);
    expect(JSON.stringify(laden)).not.toContain("Pebble");
  });
});
