import { describe, expect, test } from "vitest";
import { openTable } from "../support/headless.js";

const plain = (data) => JSON.parse(JSON.stringify(data));

describe.each([13, 14])("as v%i", (generation) => {
  async function world() {
    const table = await openTable({ generation });
    const gm = await table.join("gm");
    const useRuleSet = (id) => table.run(gm.game.settings.set("footing", "ruleSet", id));
    const create = (data) => table.run(gm.Actor.implementation.create({ name: "Newcomer", ...data }));
    async function place(actor) {
      const { x, y } = gm.token("Isolde")._source;
      const token = { ...actor.toObject().prototypeToken, actorId: actor.id, x, y: y + gm.canvas.scene.grid.size };
      return (await table.run(gm.canvas.scene.createEmbeddedDocuments("Token", [token])))[0];
    }
    return { table, gm, useRuleSet, create, place };
  }

  test("characters are linked, friendly and see; NPCs are not; what an import says stands", async () => {
    const { create } = await world();
    const tokenOf = async (data) => plain((await create(data)).toObject().prototypeToken);
    const bars = { bar1: { attribute: "health" }, bar2: { attribute: "actionPoints" } };
    expect(await tokenOf({ type: "character" })).toMatchObject({
      actorLink: true,
      disposition: 1,
      sight: { enabled: true },
      ...bars,
    });
    expect(await tokenOf({ type: "npc" })).toMatchObject({ actorLink: false, disposition: -1, ...bars });
    expect(await tokenOf({ type: "npc", prototypeToken: { actorLink: true, disposition: 0 } })).toMatchObject({
      actorLink: true,
      disposition: 0,
    });
  });

  test.each(["impact", "grit", "ground"])("a new character can attack and roll initiative in %s", async (id) => {
    const { table, gm, useRuleSet, create, place } = await world();
    await useRuleSet(id);
    const actor = await create({ type: "character" });
    const [sword] = await table.run(actor.createEmbeddedDocuments("Item", [{ name: "Sword", type: "weapon" }]));
    const token = await place(actor);
    expect(actor.system.health.value).toBeGreaterThan(0);
    expect(actor.system.health.value).toBe(actor.system.health.max);

    gm.target(gm.token("Skeleton", 2));
    for (const item of [sword.id, undefined]) {
      const before = gm.game.messages.size;
      await table.run(gm.game.footing.perform({ action: "attack", actor: actor.uuid, item, skipDialog: true }));
      expect(gm.game.messages.size).toBeGreaterThan(before);
    }
    const combat = await table.run(gm.Combat.implementation.create({ scene: gm.canvas.scene.id }));
    const entry = { tokenId: token.id, sceneId: gm.canvas.scene.id, actorId: actor.id };
    const [combatant] = await table.run(combat.createEmbeddedDocuments("Combatant", [entry]));
    await table.run(combat.rollInitiative([combatant.id]));
    expect(combatant.initiative).toBeGreaterThan(0);
    expect(plain(gm.notifications)).toEqual([]);
    expect(table.errors).toEqual([]);
  });

  test("switching the rule set changes every bar and loses nothing", async () => {
    const { table, gm, useRuleSet } = await world();
    const player = await table.join("player1");
    await table.run(gm.token("Skeleton").actor.update({ "system.impact.wounds.medium": 1 }));
    const health = () => plain(player.token("Skeleton").actor.system.health);
    const before = plain(gm.token("Skeleton").actor.toObject());
    expect(health()).toEqual({ value: 3, max: 6 });
    await useRuleSet("ground");
    expect(health()).toEqual(before.system.ground.health);
    await useRuleSet("impact");
    expect(health()).toEqual({ value: 3, max: 6 });
    expect(plain(gm.token("Skeleton").actor.toObject())).toEqual(before);
  });

  test.each(["impact", "grit", "ground"])("a token bar can be edited in %s, within its bounds", async (id) => {
    const { table, gm, useRuleSet } = await world();
    await useRuleSet(id);
    const { actor } = gm.token("Skeleton");
    const edit = async (...args) => {
      await table.run(actor.modifyTokenAttribute(...args));
      return actor.system[args[0]].value;
    };
    const { max } = actor.system.health;
    expect(await edit("health", -2, true)).toBe(max - 2);
    expect(gm.token("Skeleton", 1).actor.system.health.value).toBe(max);
    expect(await edit("health", max - 1, false)).toBe(max - 1);
    expect(await edit("health", Number.NaN, false)).toBe(max - 1);
    expect(gm.notifications.at(-1).message).toContain("Health");
    expect(await edit("health", 500, true)).toBe(max);
    expect(await edit("actionPoints", -500, true)).toBe(0);
    expect(table.errors).toEqual([]);
  });

  test("a token placed after one of its kind was knocked over is upright and whole", async () => {
    const { table, gm, place } = await world();
    const blow = { attacker: gm.token("Troll"), target: gm.token("Skeleton"), damage: 12, damageType: "blunt" };
    await table.run(gm.game.footing.blow(blow));
    const later = await place(gm.game.actors.getName("Skeleton"));
    const skeletons = [gm.token("Skeleton"), gm.token("Skeleton", 1), later];
    expect(skeletons.map(({ actor }) => actor.statuses.has("prone"))).toEqual([true, false, false]);
    expect(later.actor.system.health.value).toBe(later.actor.system.health.max);
  });

  test("a macro whose actor or weapon is gone says so", async () => {
    const { table, gm } = await world();
    const { perform } = gm.game.footing;
    await expect(table.run(perform({ action: "attack", actor: "Actor.0000000000000000" }))).rejects.toThrow("exists");
    const lost = { action: "attack", actor: gm.token("Troll"), item: "0000000000000000" };
    await expect(table.run(perform(lost))).rejects.toThrow("kit");
    expect(plain(gm.notifications).map(({ message }) => message)).toEqual([
      expect.stringContaining("no longer exists"),
      expect.stringContaining("not in this creature’s kit"),
    ]);
  });
});
