import { statSync } from "node:fs";
import { openTable } from "../../tests/support/headless.js";
import { filesIn } from "../package/files.ts";

const bytesOf = (paths) => paths.reduce((total, path) => total + statSync(path).size, 0);

/** The files that the GM's and a player's tab have loaded after a combat with an attack, a correction and an Undo. */
export async function scriptsLoaded(ruleSet) {
  const setUp = await openTable();
  await setUp.run((await setUp.join("gm")).game.settings.set("footing", "ruleSet", ruleSet));
  const table = await openTable({ world: setUp.exportWorld() });
  const player = await table.join("player1", { settle: false });
  const atStart = [...player.scripts];
  const gm = await table.join("gm");
  const [brannoc, skeleton] = [gm.token("Brannoc"), gm.token("Skeleton", 1)];
  const sceneId = gm.canvas.scene.id;
  const combatants = [brannoc, skeleton].map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
  const combat = await table.run(gm.Combat.create({ scene: sceneId, active: true, combatants }));
  await table.run(combat.startCombat());
  const attack = { action: "attack", actor: player.token("Brannoc"), targets: [player.token("Skeleton", 1)] };
  await table.run(player.game.footing.act(attack));
  const card = await table.run(gm.game.footing.blow({ attacker: brannoc, target: skeleton, damage: 2 }));
  await table.run(gm.game.footing.correct(card, { damage: 3 }));
  await table.run(gm.game.footing.undo(card));
  await table.run(combat.delete());
  return { atStart, player: player.scripts, gm: gm.scripts };
}

export async function scriptSizes() {
  const worlds = [];
  for (const ruleSet of ["impact", "grit", "ground"]) worlds.push(await scriptsLoaded(ruleSet));
  const most = (who) => Math.max(...worlds.map((world) => bytesOf(world[who])));
  return {
    scriptBytes: most("atStart"),
    playerScriptBytes: most("player"),
    gmScriptBytes: most("gm"),
    allScriptBytes: bytesOf(filesIn("dist/footing").filter((path) => path.endsWith(".mjs"))),
  };
}
