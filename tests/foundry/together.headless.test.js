// Several creatures act on one card, and whoever they attack answers once.
import { describe, expect, test } from "vitest";
import { cardsOf, loadDice, openFight, RULE_SETS, recordOf, stateOf, statusesOf } from "../support/fight.js";

const waitingFor = (card) => recordOf(card).runs.flatMap(({ question }) => question?.who ?? []);
const attacksOn = (card, { id }) => recordOf(card).runs.filter(({ target }) => target === id);
const defencesOf = (card, token) => attacksOn(card, token).map(({ transcript }) => transcript.answers.defence?.choice);

/** Brannoc and Isolde with two skeletons at each of them, and a fifth far off. */
async function ambush(ruleSet) {
  const fight = await openFight({ ruleSet });
  const { gm, run } = fight;
  const cast = [
    ["Brannoc", 5, 5],
    ["Isolde", 12, 5],
    ["Skeleton", 4, 5],
    ["Skeleton", 11, 5],
    ["Skeleton", 5, 4],
    ["Skeleton", 12, 4],
    ["Skeleton", 19, 19],
  ];
  const tokens = cast.map(([name, column, row]) => {
    const { _id, ...token } = gm.token(name).toObject();
    return { ...token, x: 100 * column, y: 100 * row };
  });
  const grid = { type: 1, size: 100, distance: 1, units: "m" };
  const scene = await run(gm.Scene.create({ name: "Crypt", width: 2000, height: 2000, padding: 0, grid, tokens }));
  await run(scene.activate());
  const [brannoc, isolde, ...skeletons] = scene.tokens.contents;
  const attack = (more) => run(gm.game.footing.actTogether({ action: "attack", actors: skeletons, ...more }));
  return { ...fight, brannoc, isolde, skeletons, attack };
}

describe.each(RULE_SETS)("%s", (ruleSet) => {
  test("each attacks its nearest enemy on one card, each player answers once, and Undo takes it all back", async () => {
    const { gm, run, join, startCombat, brannoc, isolde, skeletons, attack } = await ambush(ruleSet);
    const players = [await join("player1"), await join("player2")];
    await startCombat(...skeletons, brannoc, isolde);
    const before = stateOf(gm);
    const rolls = new Map();
    gm.Hooks.on("footing.attackRolled", ({ attacker, roll }) => rolls.set(attacker.id, roll));
    loadDice(gm, ruleSet === "ground" ? 0.85 : 0.3);
    const card = await attack({ inputs: { modifier: 3 } });
    const { event, runs } = recordOf(card);
    const events = [event, ...runs.flatMap((each) => each.event ?? [])];
    expect(events.map(({ actor, targets }) => [actor, ...targets])).toEqual(
      [0, 2, 1, 3].map((index) => [skeletons[index].id, (index % 2 ? isolde : brannoc).id]),
    );
    // Ground has no defence roll.
    expect(waitingFor(card)).toEqual(ruleSet === "ground" ? [] : [brannoc.id, isolde.id]);
    for (const [index, token] of [brannoc, isolde].entries())
      await run(players[index].game.footing.answer(card.id, {}, players[index].token(token.name)));
    expect([cardsOf(gm).length, recordOf(card).state, new Set(rolls.values()).size]).toEqual([1, "applied", 4]);
    expect(stateOf(gm)).not.toEqual(before);
    await run(gm.game.footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
  });

  test("those that are down stand together, and share a turn", async () => {
    const { gm, run, table, startCombat, brannoc, isolde, skeletons } = await ambush(ruleSet);
    for (const { actor } of skeletons.slice(1, 4)) await run(actor.toggleStatusEffect("prone", { active: true }));
    const combat = await startCombat(brannoc, ...skeletons, isolde);
    const card = await run(gm.game.footing.actTogether({ action: "stand", actors: skeletons }));
    expect([recordOf(card).runs.length, skeletons.flatMap(statusesOf)]).toEqual([3, []]);
    await run(gm.game.footing.undo(card));
    expect(skeletons.flatMap(statusesOf)).toEqual(["prone", "prone", "prone"]);

    const level = combat.turns.slice(1, 6).map(({ id }) => ({ _id: id, initiative: 47 }));
    await run(combat.updateEmbeddedDocuments("Combatant", level));
    // As when one of them was dropped from the compendium.
    const { _id, ...copy } = gm.game.actors.getName("Skeleton").toObject();
    await run(skeletons[2].update({ actorId: (await run(gm.Actor.create(copy))).id }));
    await run(combat.update({ "flags.footing.sharing": ["Skeleton"] }));
    const turns = [];
    for (const step of ["nextTurn", "nextTurn", "previousTurn", "previousTurn"]) {
      await run(combat[step]());
      await table.settle();
      turns.push(combat.turn);
    }
    expect(turns).toEqual([1, 6, 1, 0]);
  });
});

test("a choice is repeated while it can be paid for, pushes come from each attacker, and one attack is corrected alone", async () => {
  const { gm, run, set, startCombat, brannoc, isolde, skeletons, attack } = await ambush("impact");
  await startCombat(...skeletons, brannoc, isolde);
  await set(isolde, { impact: { actionPoints: { value: 1 } } });
  const card = await attack({ inputs: { modifier: 4, dice: 0, damageDice: "none" } });
  const { answer, correct } = gm.game.footing;
  await run(answer(card, { defence: { choice: "dodge", count: 0 } }, brannoc));
  await run(answer(card, { defence: { choice: "dodge", count: 0 } }, isolde));
  expect(defencesOf(card, brannoc)).toEqual(["dodge", "dodge"]);
  expect(defencesOf(card, isolde)).toEqual(["dodge", "none"]);

  const [west, , north] = skeletons;
  const offset = () => [brannoc._source.x - 500, brannoc._source.y - 500].map(Math.sign);
  await run(correct(card, { hit: "miss" }, west));
  await run(correct(card, { hit: "hit", damage: 8, outcome: "knockedBack" }, north));
  expect(offset()).toEqual([0, 1]);
  await run(correct(card, { hit: "miss" }, north));
  await run(correct(card, { hit: "hit" }, west));
  await run(correct(card, { damage: 8, outcome: "knockedBack" }, west));
  expect([offset(), recordOf(card).state]).toEqual([[1, 0], "applied"]);
});

test("the GM's target comes first, and bad calls are refused by name", async () => {
  const { gm, run, join, isolde, skeletons, attack } = await ambush("impact");
  await expect(attack({ actors: skeletons.slice(4) })).rejects.toThrow(/away/);
  await expect(attack({ action: "mount" })).rejects.toThrow(/attack, shove, stand/);
  await expect(attack({ actors: [] })).rejects.toThrow();
  await expect(attack({ inputs: { modifier: "much" } })).rejects.toThrow(/much/);
  const player = await join("player1");
  const own = { action: "attack", actors: [player.token("Brannoc")] };
  await expect(run(player.game.footing.actTogether(own))).rejects.toThrow(/Only a GM/);
  expect(cardsOf(gm)).toEqual([]);
  const card = await attack({ targets: [isolde] });
  expect(recordOf(card).runs.flatMap(({ target }) => target ?? [])).toEqual([isolde.id, isolde.id]);
});

test("nobody is asked what is certain, until a correction makes it uncertain", async () => {
  const { gm, run, brannoc, skeletons } = await ambush("impact");
  const { act, answer, callCheck, correct } = gm.game.footing;
  const inputs = { modifier: -20, dice: 0 };
  const miss = await run(act({ action: "attack", actor: skeletons[0], targets: [brannoc], inputs }));
  expect([recordOf(miss).state, defencesOf(miss, brannoc)]).toEqual(["applied", ["none"]]);
  const record = recordOf(miss);
  await run(answer(miss, { defence: { choice: "dodge", count: 0 } }, brannoc));
  expect(recordOf(miss)).toEqual(record);

  const check = await run(callCheck({ target: brannoc, difficulty: 1 }));
  expect(recordOf(check).state).toBe("applied");
  await run(correct(check, { difficulty: 13 }));
  expect(waitingFor(check)).toEqual([brannoc.id]);
});

test("one whose points another has just spent is called off, and the rest go on", async () => {
  const { gm, run, set, startCombat, skeletons, attack } = await ambush("impact");
  const twins = skeletons.slice(0, 2);
  for (const token of twins) await run(token.update({ actorLink: true }));
  await startCombat(...twins);
  await set(twins[0], { impact: { actionPoints: { value: 3 } } });
  const card = await attack({ actors: twins, inputs: { modifier: -20 } });
  const { state, runs } = recordOf(card);
  expect([state, runs.map(({ refused }) => refused?.key)]).toEqual([
    "applied",
    [undefined, undefined, "impact.tooFewPoints", undefined],
  ]);
  await expect(run(gm.game.footing.correct(card, { hit: "hit" }, twins[1]))).rejects.toThrow(/correct/);
  await run(gm.game.footing.undo(card));
  expect(twins[0].actor.system.impact.actionPoints.value).toBe(3);
});

test("a target that is dead draws nobody off, and nor does an invisible enemy", async () => {
  const { run, brannoc, isolde, skeletons, attack } = await ambush("impact");
  const [corpse, ...actors] = skeletons.slice(0, 4);
  await run(corpse.actor.toggleStatusEffect("dead", { active: true }));
  const targetsOf = async () =>
    recordOf(await attack({ actors, targets: [corpse], inputs: { modifier: -20 } })).runs.flatMap(
      ({ target }) => target ?? [],
    );
  expect(await targetsOf()).toEqual([isolde.id, isolde.id, brannoc.id]);
  await run(isolde.actor.toggleStatusEffect("invisible", { active: true }));
  expect([await targetsOf(), statusesOf(corpse)]).toEqual([[brannoc.id], ["dead", "prone"]]);
});
