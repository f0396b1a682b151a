import { expect, test } from "vitest";
import { cardsOf, notesOf, openHost, placeOf, recordOf, rollOf, runOf } from "./guest-table.js";

const stateOf = (token) => [...placeOf(token), ...token.actor.items.map(({ system }) => system.slug)];

async function openPathfinder(options) {
  const host = await openHost("pf2e", options);
  const player = await host.table.join("player1");
  return {
    ...host,
    player,
    hero: host.gm.token("Hero"),
    goblin: host.gm.token("Goblin"),
    roll: (action, outcome, target = "Goblin", by = "Hero") =>
      host.run(player.game.pf2e.rollAction(action, player.token(by), target && player.token(target), outcome)),
    undo: () => host.run(host.gm.game.footing.undo(host.lastCard())),
  };
}

test.each([13, 14])("a player's Shove and Trip go by their outcome, and are undone, on v%i", async (generation) => {
  const { gm, hero, goblin, roll, undo } = await openPathfinder({ generation });
  const cases = [
    ["shove", "success", [400, 400], [400, 200]],
    ["shove", "criticalSuccess", [400, 500], [400, 200]],
    ["shove", "criticalFailure", [400, 300], [400, 200, "prone"]],
    ["trip", "success", [400, 300, "prone"], [400, 200]],
    ["trip", "criticalSuccess", [400, 300, "prone"], [400, 200]],
    ["trip", "criticalFailure", [400, 300], [400, 200, "prone"]],
  ];
  for (const [action, outcome, ...states] of cases) {
    await roll(action, outcome);
    expect([action, outcome, stateOf(goblin), stateOf(hero)]).toEqual([action, outcome, ...states]);
    await undo();
    expect([...stateOf(goblin), ...stateOf(hero)]).toEqual([400, 300, 400, 200]);
  }
  await roll("shove", "failure");
  await roll("grapple", "success");
  await roll("trip", "success", null);
  await roll("trip", "success", "Goblin", "Ogre");
  expect(cardsOf(gm)).toHaveLength(cases.length);
});

test("a reroll takes the place of its own check, and of no other", async () => {
  const { gm, run, player, hero, goblin, roll } = await openPathfinder();
  const reroll = (message, outcome) => run(player.game.pf2e.reroll(message, outcome));
  const second = await reroll(await roll("shove", "criticalFailure"), "success");
  expect([...stateOf(hero), ...stateOf(goblin)]).toEqual([400, 200, 400, 400]);
  await reroll(await roll("shove", "failure"), "failure");
  expect(stateOf(goblin)).toEqual([400, 400]);
  await reroll(second, "failure");
  expect([stateOf(goblin), cardsOf(gm).map((card) => recordOf(card).state)]).toEqual([
    [400, 300],
    ["undone", "undone"],
  ]);
});

test("a push ends at a neighbour with no roll, and the immune are pushed but not tripped", async () => {
  const { gm, run, goblin, roll, lastCard } = await openPathfinder();
  await run(gm.token("Goblin", 1).update({ x: 400, y: 500 }));
  await run(goblin.actor.update({ "system.attributes.immunities": [{ type: "prone" }] }));
  await roll("trip", "success");
  expect(runOf(lastCard()).headline.text.key).toBe("pf2e.neverProne");
  await roll("shove", "criticalSuccess");
  expect([stateOf(goblin), notesOf(lastCard())]).toEqual([[400, 400], ["pf2e.rolled"]]);
});

test("a blow does not fell the immune, and the GM's flag keeps them from being shoved", async () => {
  const { gm, run, goblin, roll, blow, lastCard } = await openPathfinder();
  await run(goblin.actor.update({ "system.attributes.immunities": [{ type: "prone" }] }));
  gm.rollNext([1]);
  await blow(goblin, { damage: 40 });
  expect([runOf(lastCard()).headline.text.key, recordOf(lastCard()).state]).toEqual(["impact.headline.hit", "applied"]);

  await run(goblin.actor.setFlag("footing-companion", "body", { immune: true }));
  await roll("shove", "success");
  expect(stateOf(goblin)).toEqual([400, 300]);
});

test("10 feet on the diagonal are one square, and 15 are two", async () => {
  const { gm, run, hero, goblin, roll, lastCard } = await openPathfinder();
  await run(hero.update({ x: 500, y: 200 }));
  await run(gm.token("Ogre").delete());
  await roll("shove", "criticalSuccess");
  expect(stateOf(goblin)).toEqual([300, 400]);
  await run(gm.game.footing.correct(lastCard(), { feet: 15 }));
  expect(stateOf(goblin)).toEqual([200, 500]);
});

test("prone that is set by hand unhorses, and Stand leaves prone that another condition grants", async () => {
  const { gm, run, act, hero } = await openPathfinder();
  await act("mount", hero, {}, [gm.token("Horse")]);
  expect(hero.flags["footing-companion"].saddle).toBeTruthy();
  await run(hero.actor.toggleCondition("prone"));
  expect(hero.flags["footing-companion"].saddle).toBeNull();
  await act("stand", hero);
  expect(hero.actor.hasCondition("prone")).toBe(false);

  const grant = (name, flags) => {
    const item = { name, type: "condition", system: { slug: name.toLowerCase() }, flags };
    return run(hero.actor.createEmbeddedDocuments("Item", [item]));
  };
  const [{ id }] = await grant("Unconscious");
  await grant("Prone", { pf2e: { grantedBy: { id } } });
  await expect(act("stand", hero)).rejects.toThrow(/Unconscious/);
});

test("a shoved rider lands standing, and a blow by hand rolls Reflex and can put a creature on one knee", async () => {
  const { gm, run, act, hero, goblin, undo } = await openPathfinder();
  await act("mount", hero, {}, [gm.token("Horse")]);
  await run(gm.game.pf2e.rollAction("shove", gm.token("Ogre"), hero, "success"));
  expect([hero.flags["footing-companion"].saddle, hero.actor.hasCondition("prone")]).toEqual([null, false]);

  const kneels = () => goblin.actor.flags["footing-companion"].kneels;
  gm.rollNext([20, 1, 6]);
  const card = await act("blow", hero, { damage: 20, location: "leg", legWound: "crippling" }, [goblin]);
  expect([rollOf(card).against, rollOf(card).terms.pf2eReflex, kneels()]).toEqual([15, 7, true]);
  await undo();
  expect(kneels()).toBe(false);
});
