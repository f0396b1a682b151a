// A bare scene on the practice table, peopled from the sample fight.
import { failOnErrors } from "../support/errors.js";
import { FELLING, loadDice } from "../support/fight.js";
import { openTable } from "../support/headless.js";

export const GENERATIONS = [13, 14];
export const GRID_TYPES = { gridless: 0, square: 1, oddRows: 2, evenRows: 3, oddColumns: 4, evenColumns: 5 };

export const positionOf = ({ _source: { x, y } }) => ({ x, y });
export const centreOf = (token) => token.getCenterPoint(token._source);
export const cellsOf = (token) => token.getOccupiedGridSpaceOffsets(token._source).map(({ i, j }) => `${i} ${j}`);
export const saddleOf = (token) => token._source.flags.footing?.saddle ?? null;
export const told = (tab) => tab.notifications.map(({ message }) => message);

export const ledgeAt = (x, y, width, height, behaviour = {}) => ({
  name: "Chasm",
  shapes: [{ type: "rectangle", x, y, width, height }],
  behaviors: [{ type: "ledge", ...behaviour }],
});

/** `tokens` holds `[x, y, fields]` by the actor's name; the first player owns Brannoc, and the Knight too. */
export async function stage({
  generation,
  latency = 0,
  grid = {},
  tokens,
  walls = [],
  regions = [],
  ruleSet,
  view = true,
}) {
  const table = await openTable({ generation, latency });
  failOnErrors(table);
  const gm = await table.join("gm");
  if (ruleSet) loadDice(gm);
  const { actors, settings, users } = gm.game;
  const sceneId = await table.run(async () => {
    if (ruleSet) await settings.set("footing", "ruleSet", ruleSet);
    await settings.set("footing", "askPlayerCharacters", "automatic");
    const owner = users.find((user) => user.character?.name === "Brannoc");
    await actors.getName("Knight").update({ [`ownership.${owner.id}`]: 3 });
    const scene = await gm.Scene.create({
      name: "Yard",
      width: 2000,
      height: 2000,
      padding: 0,
      grid: { type: 1, size: 100, distance: 1, units: "m", ...grid },
      ownership: { default: 2 },
      walls,
      regions,
    });
    const sources = Object.entries(tokens).map(([name, [x, y, fields]]) => {
      const actor = actors.getName(name);
      return { ...actor.toObject().prototypeToken, actorId: actor.id, x, y, ...fields };
    });
    await scene.createEmbeddedDocuments("Token", sources);
    if (view) await scene.activate();
    return scene.id;
  });

  const scene = gm.game.scenes.get(sceneId);
  const token = (name, tab = gm) => tab.game.scenes.get(sceneId).tokens.getName(name);
  const place = (name, position) => table.run(token(name).update(position, { animate: false }));
  return {
    table,
    gm,
    scene,
    token,
    place,
    /** A blow that knocks a skeleton or a man over whatever the dice; in a named rule set, the dice are loaded. */
    strike: (attacker, target, damage = FELLING[ruleSet] ?? 12) =>
      table.run(
        gm.game.footing.blow({
          attacker: token(attacker),
          target: token(target),
          damage,
          damageType: "blunt",
          location: "chest",
        }),
      ),
    mount: (rider = "Knight", mount = "Warhorse") =>
      table.run(gm.game.footing.act({ action: "mount", actor: token(rider), targets: [token(mount)] })),
    drag: (tab, name, ...waypoints) => table.run(token(name, tab).move(waypoints, { method: "dragging" })),
    snap: (name) => place(name, positionOf({ _source: token(name).getSnappedPosition(token(name)._source) })),
    async fight(...names) {
      await table.run(async () => {
        const combat = await gm.Combat.create({ scene: sceneId, active: true });
        const combatants = names.map((name) => ({
          tokenId: token(name).id,
          sceneId,
          actorId: token(name).actorId,
          initiative: 1,
        }));
        await combat.createEmbeddedDocuments("Combatant", combatants);
        await combat.startCombat();
      });
    },
  };
}
