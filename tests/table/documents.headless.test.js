import { describe, expect, test } from "vitest";
import { heard, id, openProbe } from "./probe-table.js";

describe.each([13, 14])("the table's documents on v%i", (generation) => {
  test("a write lands later, clamped and pruned; its pre hook fires in one tab and its hook in all", async () => {
    const { table, gm, player } = await openProbe({ generation });
    const [before, after] = [heard(player, "preUpdateActor"), heard(player, "updateActor")];
    const hero = gm.token("Hero").actor;
    const writing = hero.update({ "system.health": 99.4, "system.unknown": 1 });
    await table.advance(99);
    expect(hero.system.health).toBe(10);
    await table.run(writing);
    expect(before).toEqual([]);
    expect(after.map(([, changes]) => changes)).toEqual([{ _id: hero.id, system: { health: 20 } }]);
    expect(await table.run(hero.update({ "system.health": 21 }))).toBeUndefined();
    expect(table.counts).toMatchObject({ writes: 1, roundTrips: 1 });
  });

  test("invalid data is reported and not written", async () => {
    const { table, gm } = await openProbe({ generation });
    expect(await table.run(gm.token("Hero").actor.update({ "system.health": "many" }))).toBeUndefined();
    expect(table.errors).toEqual([expect.stringContaining("system.health: must be a finite number")]);
  });

  test("updating one index rebuilds an array, and a key is deleted in the version's own way", async () => {
    const { table, gm } = await openProbe({ generation });
    const hero = gm.token("Hero").actor;
    await table.run(hero.update({ system: { legs: [{ name: "left" }, { name: "right" }], wounds: { a: 1, b: 2 } } }));
    const removal = generation === 14 ? { "system.wounds.a": gm._del } : { "system.wounds.-=a": null };
    await table.run(hero.update({ "system.legs.0.hurt": 1, ...removal }));
    expect(hero.system.legs).toEqual([{ name: "", hurt: 1 }]);
    expect(hero.system.wounds).toEqual({ b: 2 });
    expect([gm._del !== undefined, gm.warnings]).toEqual([generation === 14, []]);
  });

  test("an unlinked token has its own actor, which follows the base and survives a reload", async () => {
    const { table, gm } = await openProbe({ generation });
    const rat = gm.token("RatA").actor;
    await table.run(rat.update({ "system.health": 3 }));
    await table.run(rat.toggleStatusEffect("prone", { active: true }));
    await table.run(rat.deleteEmbeddedDocuments("Item", [id("Tail")]));
    await table.run(gm.game.actors.get(rat.id).update({ "system.notes": "grey" }));
    for (const tab of [gm, await table.join("gm2")]) {
      const state = ({ actor }) => [actor.system.health, actor.system.notes, [...actor.statuses], actor.items.size];
      expect(state(tab.token("RatA"))).toEqual([3, "grey", ["prone"], 0]);
      expect(state(tab.token("RatB"))).toEqual([10, "grey", [], 1]);
    }
    expect(gm.fromUuidSync(rat.uuid)).toBe(rat);
  });

  test("a status set twice at once is doubled, or refused if its id is static", async () => {
    const { table, gm } = await openProbe({ generation });
    const hero = gm.token("Hero").actor;
    gm.CONFIG.statusEffects.push({ id: "held", _id: id("held"), name: "Held", img: "held.svg" });
    const twice = (status) => Promise.all([1, 2].map(() => hero.toggleStatusEffect(status, { active: true })));
    await table.run(twice("prone"));
    expect(hero.effects.size).toBe(2);
    await expect(table.run(twice("held"))).rejects.toThrow("already exists");
    expect(gm.CONFIG.statusEffects.held?.name).toBe(generation === 14 ? "Held" : undefined);
  });

  test("a GM's new message replaces one with the same id", async () => {
    const { table, gm } = await openProbe({ generation });
    for (const content of ["first", "second"])
      await table.run(gm.ChatMessage.create({ _id: id("twice"), content }, { keepId: true }));
    expect(gm.game.messages.map(({ content }) => content)).toEqual(["second"]);
  });

  test("a blind roll shows its author only a placeholder, and content is cleaned", async () => {
    const { table, gm, player } = await openProbe({ generation });
    player.rollNext([4, 2]);
    const rolls = [await new player.Roll("2d6 - @malus", { malus: 1 }).evaluate()];
    const content = '<button data-a="1" onclick="x()">Go</button><script>x()</script>';
    const mode = generation === 14 ? { messageMode: "blind" } : { rollMode: "blindroll" };
    const own = await table.run(player.ChatMessage.create({ content, rolls }, mode));
    const seen = gm.game.messages.get(own.id);
    expect([own.visible, own.isContentVisible, seen.isContentVisible]).toEqual([true, false, true]);
    expect([seen.rolls[0].total, seen.content]).toEqual([5, '<button data-a="1">Go</button>']);
  });

  test("turns change in every tab, backwards too, and stay with a combatant when the order changes", async () => {
    const { table, gm, player } = await openProbe({ generation });
    const changes = heard(player, "combatTurnChange");
    const combatants = ["Hero", "RatA"].map((name, index) => ({ tokenId: id(name), initiative: 5 - index }));
    const combat = await table.run(gm.Combat.create({ scene: id("Yard"), active: true, combatants }));
    for (const step of ["startCombat", "nextTurn", "nextTurn", "previousTurn"]) await table.run(combat[step]());
    await table.run(combat.combatant.update({ initiative: 9 }));
    expect(changes.map(([, , { round, turn }]) => `${round}.${turn}`)).toEqual(["1.0", "1.1", "2.0", "1.1"]);
    expect([player.game.combat.combatant.name, player.game.combat.turn]).toEqual(["RatA", 0]);
  });

  test("a package that reads what the table lacks is told its name", async () => {
    const { gm } = await openProbe({ generation });
    expect(() => gm.readAsPackage(gm.game, "playlists")).toThrow("does not offer game.playlists");
    expect(() => gm.readAsPackage(gm.token("Hero"), "light")).toThrow("does not offer TokenDocument#light");
    expect(gm.readAsPackage(gm.game, "dice3d")).toBeUndefined();
  });
});
