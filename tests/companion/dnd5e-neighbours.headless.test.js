// Where the module meets the rest of dnd5e: its ways of applying damage, its conditions and its movement rules.
import { describe, expect, test } from "vitest";
import { actorIn, cardsOf, openHost, placeOf, plain, recordOf, rollOf, statusesOf } from "./guest-table.js";

const fromCard = (dnd5e) => ({ message: { flags: { dnd5e: { roll: { type: "damage" }, ...dnd5e } } } });

describe.each([13, 14])("dnd5e as v%i", (generation) => {
  const open = (change) => openHost("dnd5e", { generation, change });

  test.each([false, true])("each of several targets gets its own card (from the menu: %s)", async (fromMenu) => {
    const { gm, hit, run } = await open();
    const goblins = [gm.token("Goblin"), gm.token("Goblin", 1)];
    gm.rollNext([1, 1]);
    await hit(gm, goblins, { slashing: 8 }, { fromMenu, multiplier: 2 });
    expect(cardsOf(gm).map((card) => rollOf(card).against)).toEqual([11, 11]);
    expect(goblins.map(statusesOf)).toEqual([["prone"], ["prone"]]);
    await run(gm.game.footing.undo(cardsOf(gm)[0]));
    expect(goblins.map(statusesOf)).toEqual([[], ["prone"]]);
  });

  test("a hit that temporary hit points absorb still counts, and gaining them does not", async () => {
    const { gm, hit } = await open();
    const goblin = gm.token("Goblin");
    await hit(gm, goblin, { temphp: 20 });
    await hit(gm, goblin, { slashing: 14 });
    expect([cardsOf(gm).length, plain(goblin.actor.system.attributes.hp)]).toMatchObject([1, { value: 60, temp: 6 }]);
  });

  test("exhaustion lowers the roll under the 2024 rules only", async () => {
    const { gm, hit, run, lastCard } = await open(
      (world) => (actorIn(world, "Goblin").system.attributes.exhaustion = 2),
    );
    gm.rollNext([20, 20]);
    await hit(gm, gm.token("Goblin"), { slashing: 14 });
    expect(rollOf(lastCard())).toMatchObject({ total: 18, terms: { acrobatics: 2, exhaustion: -4 } });
    await run(gm.game.settings.set("dnd5e", "rulesVersion", "legacy"));
    await hit(gm, gm.token("Goblin"), { slashing: 14 });
    expect(rollOf(lastCard()).total).toBe(22);
  });

  test("a trap's roll from a journal is no weapon, and its speaker no attacker", async () => {
    const { gm, hit, set, lastCard } = await open();
    await hit(gm, gm.token("Goblin"), { bludgeoning: 14 }, fromCard({}));
    expect(cardsOf(gm)).toHaveLength(0);
    await set("house", { dnd5e: { anySource: true } });
    await hit(gm, gm.token("Goblin"), { bludgeoning: 14 }, fromCard({}));
    expect(recordOf(lastCard()).event.actor).toBeUndefined();
  });

  test("a feature counts if it is an unarmed or a weapon attack", async () => {
    const { gm, hit, run } = await open();
    const counts = [];
    gm.rollNext([20, 20]);
    for (const classification of ["spell", "unarmed", "weapon"]) {
      const system = { activities: { slam: { type: "attack", attack: { type: { classification } } } } };
      const [{ uuid }] = await run(
        gm.token("Ogre").actor.createEmbeddedDocuments("Item", [{ name: "Slam", type: "feat", system }]),
      );
      const card = fromCard({ item: { type: "feat", uuid }, activity: { id: "slam" } });
      await hit(gm, gm.token("Goblin"), { bludgeoning: 14 }, card);
      counts.push(cardsOf(gm).length);
    }
    expect(counts).toEqual([0, 1, 2]);
  });

  test("a vehicle has no footing to lose, and its weapon pushes away from it", async () => {
    const { gm, hit } = await open((world) => {
      delete Object.assign(actorIn(world, "Ogre"), { type: "vehicle" }).system.skills;
    });
    await hit(gm, gm.token("Ogre"), { bludgeoning: 14 });
    expect([cardsOf(gm).length, gm.notifications]).toEqual([0, []]);
    gm.rollNext([1]);
    await hit(gm, gm.token("Goblin"), { bludgeoning: 14 });
    expect(placeOf(gm.token("Goblin"))).toEqual([500, 300]);
  });

  test("a player who takes a hidden attacker's damage is pushed from it, and no message names it", async () => {
    const { table, gm, hit, run, lastCard } = await open(({ Scene: [{ tokens }] }) => (tokens[0].hidden = true));
    const player = await table.join("player1");
    await hit(player, gm.token("Hero"), { slashing: 24 });
    player.rollNext([1]);
    await run(player.game.footing.answer(lastCard().id));
    expect(placeOf(gm.token("Hero"))).toEqual([500, 200]);
    expect(gm.game.messages.map(({ content }) => content).join()).not.toContain("Ogre");
  });

  test("Stand names an effect that keeps the creature prone, and works once that has ended", async () => {
    const { gm, act, run } = await open();
    const goblin = gm.token("Goblin");
    const [effect] = await run(
      goblin.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Toppled", statuses: ["prone"] }]),
    );
    await expect(act("stand", goblin)).rejects.toMatchObject({ reason: { key: "refusal.heldDown" } });
    await run(effect.delete());
    await run(goblin.actor.toggleStatusEffect("prone", { active: true }));
    await act("stand", goblin);
    expect(statusesOf(goblin)).toEqual([]);
  });

  test("Undo does not stand up a creature that has since fallen unconscious", async () => {
    const { gm, hit, run, lastCard } = await open();
    const goblin = gm.token("Goblin");
    gm.rollNext([1]);
    await hit(gm, goblin, { bludgeoning: 14 });
    await run(goblin.actor.toggleStatusEffect("unconscious", { active: true }));
    await run(gm.game.footing.undo(lastCard()));
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([
      [400, 300],
      ["prone", "unconscious"],
    ]);
  });

  test("a neutral mount and its rider do not block each other, and an enemy still blocks them", async () => {
    const { gm, act, run } = await open(({ Scene: [{ tokens }] }) => (tokens[4].disposition = 0));
    const [hero, horse] = [gm.token("Hero"), gm.token("Horse")];
    await act("mount", hero, {}, [horse]);
    await run(horse.move({ x: 500, y: 0 }));
    await run(hero.move({ x: hero.x + 100, y: hero.y }));
    expect(placeOf(horse)).toEqual([600, 0]);
    await run(horse.move({ x: 200, y: 100 }));
    expect(placeOf(horse)).toEqual([600, 0]);
  });
});
