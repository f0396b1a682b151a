// What becomes of a blow while it waits, and once it has fallen.
import { describe, expect, test } from "vitest";
import { IN_TURN, loadDice, openFight, placeOf, recordOf, stateOf, statusesOf } from "../support/fight.js";

const SHARPENED = { impact: { rating: 30 }, grit: { damage: 9 }, ground: { bonus: 9 } };

const termsOf = (card) =>
  recordOf(card).runs.flatMap(({ notes }) => notes.map(({ roll }) => ({ ...roll?.terms, ...roll?.againstTerms })));

describe.each(IN_TURN)("$ruleSet on v$generation", (options) => {
  const { ruleSet } = options;
  const modifier = ruleSet === "ground" ? 50 : 5;

  /** The troll's attack on Brannoc, from the sheet. In Ground nobody rolls against one, so it waits for being too far. */
  async function waitingAttack() {
    const fight = await openFight(options);
    const { gm, run } = fight;
    const troll = gm.token("Troll");
    loadDice(gm, ruleSet === "grit" ? 0.35 : 0.6);
    gm.target(gm.token("Brannoc"));
    const request = { action: "attack", actor: troll, item: troll.actor.items.contents[0], inputs: { modifier } };
    if (ruleSet === "ground") {
      await run(troll.update({ x: troll._source.x + 400 }));
      const player = await fight.join("player2");
      await run(troll.actor.update({ [`ownership.${player.game.user.id}`]: 3 }));
      loadDice(player, 0.6);
      player.target(player.token("Brannoc"));
      await run(
        player.game.footing.perform({
          ...request,
          actor: player.token("Troll"),
          item: request.item.id,
          skipDialog: true,
        }),
      );
    } else await run(gm.game.footing.perform({ ...request, skipDialog: true }));
    const { id } = gm.game.messages.contents.at(-1);
    expect(recordOf(gm.game.messages.get(id)).state).toBe("waiting");
    const finish = async (tab) => {
      const card = tab.game.messages.get(id);
      loadDice(tab, ruleSet === "grit" ? 0.35 : 0.6);
      while (recordOf(card).state === "waiting")
        await run(
          tab.game.footing.answer(card, {
            reach: { choice: "allow", count: 0 },
            defence: { choice: "none", count: 0 },
          }),
        );
    };
    return { ...fight, troll, finish };
  }

  const ofName = (tab, name) => Object.entries(stateOf(tab)).find(([key]) => key.startsWith(name))[1];

  async function undisturbed() {
    const { gm, finish } = await waitingAttack();
    const before = ofName(gm, "Brannoc");
    await finish(gm);
    const after = ofName(gm, "Brannoc");
    expect(after.system).not.toEqual(before.system);
    if (ruleSet !== "ground") expect(after.place[0]).toBeLessThan(before.place[0]);
    return after;
  }

  test("it stays with its target and its origin when both change before the roll", async () => {
    const { gm, run, troll, finish } = await waitingAttack();
    const bystander = ofName(gm, "Isolde");
    gm.target(gm.token("Isolde"));
    await run(troll.update({ x: placeOf(gm.token("Brannoc"))[0] - 500 }));
    await finish(gm);
    expect([ofName(gm, "Brannoc"), ofName(gm, "Isolde")]).toEqual([await undisturbed(), bystander]);
  });

  test("it outlasts an edit of the weapon, a change of scene and a reload, and the GM rolls for an absent player", async () => {
    const { gm, join, run, troll, finish } = await waitingAttack();
    const { id } = gm.canvas.scene;
    await run(troll.actor.items.contents[0].update({ system: SHARPENED }));
    await run(gm.game.scenes.getName("The lists").activate());
    gm.leave();
    const reloaded = await join("gm");
    await finish(reloaded);
    await run(reloaded.game.scenes.get(id).activate());
    expect(ofName(reloaded, "Brannoc")).toEqual(await undisturbed());
  });

  test("a second knockdown does not toggle prone off, and clearing the icon clears its penalties", async () => {
    const { gm, run, fell, set } = await openFight(options);
    const [skeleton, troll] = [gm.token("Skeleton"), gm.token("Troll")];
    await set(skeleton, { ground: { hide: 20 } });
    const { system } = skeleton.actor.toObject();
    for (const _ of ["first", "second"]) {
      await run(fell(gm, skeleton));
      expect(statusesOf(skeleton)).toContain("prone");
      await set(skeleton, system);
    }
    expect(skeleton.actor.effects.filter(({ statuses }) => statuses.has("prone"))).toHaveLength(1);
    await run(skeleton.update({ x: troll._source.x + 200, y: troll._source.y }));
    const [actor, target] = ruleSet === "grit" ? [troll, skeleton] : [skeleton, troll];
    const isHampered = async () => {
      const card = await run(gm.game.footing.act({ action: "attack", actor, targets: [target] }));
      await run(gm.game.footing.undo(card));
      return termsOf(card).some((terms) => terms.prone ?? terms.proneTarget);
    };
    expect(await isHampered()).toBe(true);
    await run(skeleton.actor.toggleStatusEffect("prone", { active: false }));
    expect(await isHampered()).toBe(false);
  });

  test("with 200 items, the 25th attack takes the writes and the bytes of the first", async () => {
    const { table, gm, run } = await openFight(options);
    const [troll, skeleton] = [gm.token("Troll"), gm.token("Skeleton")];
    const attack = async () => {
      table.resetCounts();
      const card = await run(
        gm.game.footing.act({
          action: "attack",
          actor: troll,
          item: "Great club",
          targets: [skeleton],
          inputs: { modifier },
        }),
      );
      const cost = [table.counts.writes, JSON.stringify(card.toObject()).length];
      await run(gm.game.footing.undo(card));
      return cost;
    };
    const first = await attack();
    await run(
      troll.actor.createEmbeddedDocuments(
        "Item",
        Array.from({ length: 200 }, () => ({ name: "Pebble", type: "gear" })),
      ),
    );
    for (let count = 2; count < 25; count += 1) await attack();
    expect(await attack()).toEqual(first);
  });
});
