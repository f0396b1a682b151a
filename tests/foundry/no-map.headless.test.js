import { describe, expect, test } from "vitest";
import { EVERYWHERE, FELLING, openFight, placeOf, plain, recordOf } from "../support/fight.js";
import { lastRun } from "../support/checks.js";

async function openWithoutMap(options) {
  const fight = await openFight(options);
  for (const scene of fight.gm.game.scenes.contents) await fight.run(scene.delete());
  const actor = (name, tab = fight.gm) => tab.game.actors.getName(name);
  async function startCombat(...actors) {
    const combatants = actors.map(({ id }, index) => ({ actorId: id, initiative: 9 - index }));
    const combat = await fight.run(fight.gm.Combat.create({ active: true, combatants }));
    await fight.run(combat.startCombat());
    await fight.table.settle();
    return combat;
  }
  return { ...fight, actor, startCombat };
}

const stateOf = (actor) => plain([actor.toObject().system, [...actor.statuses]]);

describe.each(EVERYWHERE)("with no map, in $ruleSet on v$generation", (options) => {
  test("an actor is felled, stands, and has it all undone", async () => {
    const { gm, run, actor } = await openWithoutMap(options);
    const { blow, act, undo, correct } = gm.game.footing;
    const [attacker, target] = [actor("Troll"), actor("Skeleton")];
    const before = stateOf(target);
    const card = await run(blow({ attacker, target, damage: FELLING[options.ruleSet] }));
    expect(target.statuses.has("prone")).toBe(true);
    if (options.ruleSet !== "ground") expect(lastRun(card).results[0].key).toBe("check.pushTold");
    const felled = stateOf(target);
    await run(correct(card, { damage: 0 }));
    expect(stateOf(target)).not.toEqual(felled);
    await run(correct(card, { damage: null }));
    expect(stateOf(target)).toEqual(felled);
    await run(undo(card));
    expect(stateOf(target)).toEqual(before);

    await run(gm.game.footing.callCheck({ target, difficulty: "severe", modifier: -10 }));
    expect(target.statuses.has("prone")).toBe(true);
    await run(act({ action: "stand", actor: target }));
    expect(target.statuses.has("prone")).toBe(false);
  });

  test("a player attacks in a combat, and has his points back in the next round", async () => {
    const { table, run, actor, join, startCombat } = await openWithoutMap(options);
    const player = await join("player1");
    const combat = await startCombat(actor("Brannoc"), actor("Troll"));
    const spendable = () => {
      const { actionPoints, actionA } = actor("Brannoc").system[options.ruleSet];
      return actionPoints?.value ?? actionA;
    };
    const full = spendable();
    const attack = { action: "attack", actor: actor("Brannoc", player), targets: [actor("Troll", player)] };
    expect(recordOf(await run(player.game.footing.act(attack))).state).toBe("applied");
    expect(spendable()).toBeLessThan(full);
    await run(combat.nextRound());
    await table.settle();
    expect(spendable()).toBe(full);
  });
});

test("a prompt goes to the actor's player, and is rolled when the turn ends", async () => {
  const { gm, table, run, actor, join, startCombat } = await openWithoutMap();
  const player = await join("player1");
  const combat = await startCombat(actor("Troll"), actor("Brannoc"));
  const call = () => run(gm.game.footing.callCheck({ target: actor("Brannoc"), difficulty: 14, from: actor("Troll") }));
  const first = await call();
  expect(recordOf(first).state).toBe("waiting");
  await run(player.game.footing.answer(first.id));
  const second = await call();
  await run(combat.nextTurn());
  await table.settle();
  expect([first, second].map((card) => recordOf(card).state)).toEqual(["applied", "applied"]);
});

test("in Ground, two close and wrestle with no map; riding needs one", async () => {
  const { gm, run, actor } = await openWithoutMap({ ruleSet: "ground" });
  const [troll, skeleton] = [actor("Troll"), actor("Skeleton")];
  gm.CONFIG.Dice.randomUniform = () => 0.99;
  for (const action of ["closeIn", "wrestle"])
    await run(gm.game.footing.act({ action, actor: troll, targets: [skeleton] }));
  expect(skeleton.statuses.has("prone")).toBe(true);
  const mount = { action: "mount", actor: actor("Knight"), targets: [actor("Warhorse")] };
  await expect(run(gm.game.footing.act(mount))).rejects.toThrow(/needs tokens/);
});

test("on a map, an actor stands for its one token, and one without a token fights beside them", async () => {
  const { gm, run } = await openFight();
  const { blow } = gm.game.footing;
  const actor = (name) => gm.game.actors.getName(name);
  const card = await run(blow({ attacker: actor("Troll"), target: actor("Brannoc"), damage: 1 }));
  expect(recordOf(card).event).toMatchObject({ actor: gm.token("Troll").id, targets: [gm.token("Brannoc").id] });
  await expect(run(blow({ target: actor("Skeleton"), damage: 1 }))).rejects.toThrow(/select the one/);

  const ghost = await run(gm.Actor.create({ name: "Ghost", type: "npc" }));
  const skeleton = gm.token("Skeleton");
  await run(blow({ attacker: gm.token("Troll"), target: [ghost, skeleton], damage: 15 }));
  expect([ghost.statuses.has("prone"), placeOf(skeleton)]).toEqual([true, [1100, 400]]);
});

test("a player whose canvas is off acts through his token on the active scene", async () => {
  const { gm, run, join } = await openFight();
  const player = await join("player1");
  Object.assign(player.canvas, { scene: null, ready: false, tokens: undefined });
  const [actor, target] = ["Brannoc", "Troll"].map((name) => player.game.actors.getName(name));
  const card = await run(player.game.footing.act({ action: "attack", actor, targets: [target] }));
  expect(recordOf(card).event).toMatchObject({ scene: gm.canvas.scene.id, actor: gm.token("Brannoc").id });
});

test.each(EVERYWHERE)(
  "a blow on a sidebar actor spares its tokens on other scenes, in $ruleSet on v$generation",
  async (options) => {
    const { gm, run, set } = await openFight(options);
    const tokens = [0, 1, 2].map((index) => gm.token("Skeleton", index));
    await set(tokens[1], { impact: { wounds: { light: 1 } }, grit: { bashing: 1 }, ground: { health: { value: 9 } } });
    await run((await run(gm.Scene.create({ name: "Tavern" }))).activate());
    const target = gm.game.actors.getName("Skeleton");
    const states = () => tokens.map(({ actor }) => stateOf(actor));
    const before = states();
    const card = await run(gm.game.footing.blow({ target, damage: 90, damageType: "cutting", location: "leg" }));
    await run(gm.game.footing.blow({ target, damage: 90, damageType: "cutting" }));
    expect([target.statuses.has("dead"), states()]).toEqual([true, before]);
    await run(gm.game.footing.undo(card));
    expect(states()).toEqual(before);
  },
);
