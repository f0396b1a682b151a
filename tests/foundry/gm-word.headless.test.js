import { describe, expect, test } from "vitest";
import { cardsOf, IN_TURN, openFight, plain, recordOf, stateOf } from "../support/fight.js";

const ALLOW = { reach: { choice: "allow", count: 0 } };
/** Why the card waits for the GM, or false. */
const objectionOf = (card) => {
  const [run] = recordOf(card).runs;
  return run.question?.asks === "gm" && run.notes.at(-1).text.key;
};

describe.each(IN_TURN)("in $ruleSet on v$generation", (options) => {
  const { ruleSet } = options;

  async function seated() {
    const fight = await openFight(options);
    const player = await fight.join("player1");
    const [actor, troll] = [player.token("Brannoc"), player.token("Troll")];
    const attack = () =>
      fight.run(player.game.footing.act({ action: "attack", actor, targets: [troll], item: "Battle axe" }));
    return { ...fight, player, actor, troll, attack, axe: actor.actor.items.getName("Battle axe") };
  }

  test("a stowed axe, or one through a wall, waits for the GM; a missile passes a parapet", async () => {
    const { gm, run, attack, axe } = await seated();
    const before = stateOf(gm);
    const objection = async () => {
      const card = gm.game.messages.get((await attack()).id);
      const key = objectionOf(card);
      await run(gm.game.footing.undo(card));
      expect(Object.values(stateOf(gm)).map(({ place }) => place)).toEqual(
        Object.values(before).map(({ place }) => place),
      );
      return key;
    };
    await run(axe.update({ "system.equipped": false }));
    expect(await objection()).toBe("refusal.stowed");
    await run(axe.update({ "system.equipped": true }));
    const [wall] = await run(gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c: [800, 200, 800, 800], sight: 0 }]));
    expect(await objection()).toBe("refusal.wall");
    await run(axe.update({ "system.range": 10 }));
    expect(await objection()).toBe(false);
    await run(wall.update({ sight: 20, door: 1 }));
    expect(await objection()).toBe("refusal.wall");
    await run(wall.update({ ds: 1 }));
    expect(await objection()).toBe(false);
  });

  test("a player's free blow waits if it is out of reach or in a combat, unless he takes it himself", async () => {
    const { gm, player, run, actor, troll, startCombat } = await seated();
    const blow = (attacker, target) => run(player.game.footing.blow({ attacker, target, damage: 0 }));
    expect(objectionOf(await blow(actor, troll))).toBe(false);
    const far = await blow(actor, player.token("Skeleton"));
    expect(objectionOf(far)).toBe("refusal.outOfReach");
    expect(recordOf(far).runs[0].notes[0].text).toEqual({ key: "flow.reach.damage", args: { damage: 0 } });
    await run(gm.game.footing.answer(far.id, ALLOW));
    expect(recordOf(far).state).toBe("applied");
    await startCombat(gm.token("Brannoc"), gm.token("Troll"));
    expect(objectionOf(await blow(troll, actor))).toBe(false);
    expect(objectionOf(await blow(actor, troll))).toBe("refusal.freeBlow");
  });

  test("the writer refuses another rule set, and a weapon that could not be stored", async () => {
    const { gm, player, run, attack } = await seated();
    const card = await attack();
    const { request } = plain(player.game.messages.find((message) => message.flags.footing?.request).flags.footing);
    await run(gm.game.footing.undo(card.id));
    const { weapon } = request.event;
    const stats = (change) => ({ weapon: { ...weapon, stats: { ...weapon.stats, ...change } } });
    const own = {
      impact: [stats({ skill: "juggling" }), stats({ rating: 101 }), stats({ cost: -3 })],
      grit: [stats({ ability: "juggling" }), stats({ damage: 21 }), stats({ damage: 1.5 })],
      ground: [stats({ handling: "juggling" }), stats({ dice: 21 }), stats({ bonus: 101 })],
    };
    const refusals = [];
    for (const change of [
      { ruleSet: ruleSet === "grit" ? "impact" : "grit", action: "blow", weapon: undefined, inputs: { damage: 1 } },
      { weapon: { ...weapon, reach: 101 } },
      stats({ damageType: "fire" }),
      ...own[ruleSet],
    ]) {
      const flags = { footing: { request: { ...request, event: { ...request.event, ...change } } } };
      refusals.push((await run(player.ChatMessage.create({ content: "x", flags }))).flags.footing.refused?.key);
    }
    expect(refusals).toEqual([
      "refusal.otherRuleSet",
      "input.outOfRange",
      "input.notChoice",
      "input.notChoice",
      "input.outOfRange",
      ruleSet === "grit" ? "input.notWhole" : "input.outOfRange",
    ]);
    expect(cardsOf(gm)).toHaveLength(1);
  });

  test("getting out of the saddle and into it costs something in a combat, unless the house says not", async () => {
    const { gm, run, set, startCombat } = await openFight(options);
    const [actor, horse] = [gm.token("Knight"), gm.token("Warhorse")];
    const dismount = () => run(gm.game.footing.act({ action: "dismount", actor }));
    const mount = () => run(gm.game.footing.act({ action: "mount", actor, targets: [horse] }));
    const left = () => {
      const stats = actor.actor.system[ruleSet];
      return ruleSet === "grit" ? stats.actionA + stats.actionB : stats.actionPoints.value;
    };
    const spendAll = () =>
      set(actor, { [ruleSet]: ruleSet === "grit" ? { actionA: 0, actionB: 0 } : { actionPoints: { value: 0 } } });
    await startCombat(actor, gm.token("Troll"));
    const [full, cost] = [left(), { impact: 2, grit: 1, ground: 4 }[ruleSet]];
    await dismount();
    expect(left()).toBe(full - cost);
    await mount();
    expect(left()).toBe(full - 2 * cost);
    await spendAll();
    await expect(dismount()).rejects.toThrow(/Knight/);

    const free = { impact: { mountCost: 0 }, grit: { mountTakesAction: false }, ground: { mountPoints: 0 } };
    await run(gm.game.settings.set("footing", "house", free));
    await dismount();
    await run(gm.game.settings.set("footing", "house", {}));
    await expect(mount()).rejects.toThrow(/Knight/);
  });
});

test("in Grit only the GM says that an attacker is much bigger, that a push matters or how hard a push is", async () => {
  const { join, run, gm } = await openFight({ ruleSet: "grit" });
  const attack = (tab, inputs) =>
    run(
      tab.game.footing.act({
        action: "attack",
        actor: tab.token("Brannoc"),
        targets: [tab.token("Skeleton", 1)],
        inputs,
      }),
    );
  const player = await join("player1");
  for (const inputs of [{ muchBigger: true }, { pushMatters: true }, { push: true, pushHarder: 0 }]) {
    await expect(attack(player, inputs)).rejects.toThrow("GM");
    expect(recordOf(await attack(gm, inputs)).event.inputs).toMatchObject(inputs);
  }
  expect(recordOf(await attack(player, { push: true })).state).toBe("applied");
});
