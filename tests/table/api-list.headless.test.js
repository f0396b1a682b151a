import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/package/files.ts";
import { listedMembers, unlisted } from "../support/api-list.js";
import { openTable } from "../support/headless.js";
import { openProbe } from "./probe-table.js";

const RULE_SETS = ["impact", "grit", "ground"];
const BLOW = { damage: 12, damageType: "blunt", location: "chest" };

test("the audit catches a member that is not on the list, and ignores the table's own use of it", async () => {
  const { table, gm } = await openProbe({ audit: true });
  const hero = gm.token("Hero");
  expect(hero.locked).toBe(false);
  await table.settle();
  expect(table.touched).not.toContain("TokenDocument#locked");
  gm.readAsPackage(hero, "locked");
  await table.settle();
  expect(unlisted(table.touched)).toContain("TokenDocument#locked");
  expect(unlisted(table.touched, [...listedMembers(), "TokenDocument#locked"])).not.toContain("TokenDocument#locked");
});

test("the built scripts name only listed members of Foundry's namespaces", () => {
  const script = filesIn("dist/footing")
    .filter((path) => path.endsWith(".mjs") && !path.includes("self-check"))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
  const named = script.match(/(?<![\w."`/])(game|canvas|CONFIG|CONST|foundry|Hooks)\.\w+/g);
  expect(named).toContain("game.settings");
  expect(unlisted(new Set(named))).toEqual([]);
});

/** A round of combat with a blow, attacks both ways, a walk, a ride, edits by hand and an undo. */
async function fight(table, gm, player) {
  const { footing } = gm.game;
  const [troll, brannoc, skeleton] = ["Troll", "Brannoc", "Skeleton"].map((name) => gm.token(name));
  const sceneId = gm.canvas.scene.id;
  const combatants = [brannoc, troll].map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
  const combat = await table.run(gm.Combat.create({ scene: sceneId, active: true, combatants }));
  await table.run(combat.rollAll());
  await table.run(combat.startCombat());
  await table.run(footing.undo(await table.run(footing.blow({ attacker: troll, target: skeleton, ...BLOW }))));

  // The rules may refuse any of these; the audit wants only the paths that they take.
  const attempt = (promise) => table.run(promise.catch(() => {}));
  for (const [tab, from, to] of [
    [player, "Brannoc", "Troll"],
    [gm, "Troll", "Brannoc"],
  ]) {
    const actor = tab.token(from);
    const item = actor.actor.items.find(({ type }) => type === "weapon");
    await attempt(tab.game.footing.act({ action: "attack", actor, targets: [tab.token(to)], item }));
  }
  const card = await table.run(footing.blow({ attacker: troll, target: brannoc, ...BLOW }));
  await attempt(player.game.footing.answer(card.id));
  await attempt(player.token("Brannoc").move({ x: brannoc.x - gm.canvas.grid.size }));
  await attempt(gm.token("Warhorse").move({ x: gm.token("Warhorse").x - gm.canvas.grid.size }));
  await attempt(footing.blow({ attacker: troll, target: gm.token("Knight"), ...BLOW }));
  await table.run(skeleton.actor.toggleStatusEffect("oneKnee"));
  await table.run(skeleton.actor.toggleStatusEffect("prone"));
  await attempt(skeleton.actor.modifyTokenAttribute("health", -1, true));
  await table.run(combat.nextRound());
  await table.run(combat.endCombat());
  await table.run(gm.token("Warhorse").delete());
}

test.each([13, 14].flatMap((generation) => RULE_SETS.map((ruleSet) => [ruleSet, generation])))(
  "a fight under %s on v%i touches only listed members",
  async (ruleSet, generation) => {
    const table = await openTable({ generation, audit: true });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await table.run(gm.game.settings.set("footing", "ruleSet", ruleSet));
    await fight(table, gm, player);
    expect(table.errors).toEqual([]);
    expect(table.touched).toEqual(
      expect.arrayContaining(["Actor#toggleStatusEffect", "game.settings.get", "hook:moveToken"]),
    );
    expect(unlisted(table.touched)).toEqual([]);
  },
);
