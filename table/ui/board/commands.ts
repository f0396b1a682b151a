import { canvas } from "../../client/canvas.ts";
import { CONFIG } from "../../client/config.ts";
import type { Actor } from "../../client/documents/actor.ts";
import type { Combat } from "../../client/documents/combat.ts";
import { game } from "../../client/game.ts";
import type { Token } from "../../client/placeable.ts";
import { fromUuid } from "../../client/uuid.ts";
import type { Data } from "../../protocol.ts";
import type { Point } from "./view.ts";

export function turn({ document }: Token, steps: number): Promise<unknown> {
  const angle = canvas.grid?.isHexagonal ? 30 : 45;
  return document.update({ rotation: (Number(document._source.rotation) + steps * angle + 360) % 360 });
}

export function step({ document }: Token, direction: Point): Promise<unknown> {
  const { x, y } = document._source;
  const size = canvas.grid?.size ?? 0;
  const to = document.getSnappedPosition({ x: x + direction.x * size, y: y + direction.y * size });
  return document.move({ x: Math.round(to.x), y: Math.round(to.y) }, { method: "keyboard" });
}

export async function addToCombat(tokens: Token[]): Promise<void> {
  const combat =
    game.combat ?? ((await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true })) as Combat);
  const fresh = tokens.filter((token) => !combat.combatants.some(({ tokenId }) => tokenId === token.id));
  const entries = fresh.map(({ document: { id, actorId, hidden } }) => ({
    tokenId: id,
    sceneId: canvas.scene?.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", entries);
}

/** As high as the highest, which it lies on. Those below can be seen from it. */
export async function addLevel(): Promise<void> {
  const { scene } = canvas;
  const levels = scene?.levels?.contents.toSorted((a, b) => a.elevation.base - b.elevation.base) ?? [];
  const highest = levels.at(-1);
  if (!scene || !highest) return;
  const { base, top } = highest.elevation;
  const [level] = await scene.createEmbeddedDocuments("Level", [
    {
      name: `Level ${levels.length + 1}`,
      elevation: { bottom: top, top: 2 * top - base },
      background: highest.background,
      visibility: { levels: levels.map(({ id }) => id) },
    },
  ]);
  await scene.view({ level: level?.id });
}

/** An actor from a compendium is first copied into the world. */
export async function placeActor({ type, uuid }: Data, centre: Point): Promise<void> {
  const { scene } = canvas;
  if (type !== "Actor" || !scene) return;
  if (!game.user.isGM) throw new Error("Only a GM can place a token.");
  const found = (await fromUuid(String(uuid))) as Actor;
  const actor = found.pack ? ((await CONFIG.Actor.documentClass.create(found.toObject())) as Actor) : found;
  const token = await actor.getTokenDocument({}, { parent: scene });
  const middle = token.getCenterPoint({ x: 0, y: 0 });
  const { x, y } = token.getSnappedPosition({ x: centre.x - middle.x, y: centre.y - middle.y });
  const onLevel = canvas.level && { level: canvas.level.id, elevation: canvas.level.elevation.base };
  await scene.createEmbeddedDocuments("Token", [
    { ...token.toObject(), x: Math.round(x), y: Math.round(y), ...onLevel },
  ]);
}
