// What a run makes, and its removal. No scene is active or in the navigation bar, and players own none of it.
import type { Point } from "../../../board/types.ts";
import { cardOf } from "../../../foundry/chat/messages.ts";
import { localize } from "../../sheets/rows.ts";
import { isScratch, SCRATCH } from "../types.ts";
import { expectSame, Skip, writerAtRest } from "./assert.ts";

export const GRIDS = { squares: 1, hexRows: 2, hexColumns: 5 };
export type GridName = keyof typeof GRIDS;

const IDS = { character: "Hero", npc: "Foe0", mount: "Nag0", squares: "Squa", hexRows: "HexR", hexColumns: "HexC" };
type ActorName = Exclude<keyof typeof IDS, GridName>;
export const ITEM_TYPES = ["weapon", "armour", "saddle", "gear"];

function needed<Found>(found: Found | null | undefined): Found {
  if (!found) throw new Skip(localize("selfCheck.needsEarlier"));
  return found;
}

export const actorOf = (name: ActorName): Actor.Implementation => needed(game.actors.get(SCRATCH + IDS[name]));
export const sceneOf = (name: GridName): Scene.Implementation => needed(game.scenes.get(SCRATCH + IDS[name]));

export async function createActors(): Promise<void> {
  const name = localize("selfCheck.scratch");
  const data = [
    { _id: SCRATCH + IDS.character, name, type: "character", items: ITEM_TYPES.map((type) => ({ name, type })) },
    { _id: SCRATCH + IDS.npc, name, type: "npc" },
    { _id: SCRATCH + IDS.mount, name, type: "npc", system: { body: { size: "large", legCount: 4 } } },
  ];
  await Actor.createDocuments(data as Actor.CreateData[], { keepId: true });
  expectSame("Actor.createDocuments", game.actors.filter(isScratch).length, data.length);
  const hero = actorOf("character");
  const { actorLink, bar1 } = hero.prototypeToken;
  expectSame("Actor#_preCreate", [actorLink, bar1.attribute], [true, "health"]);
  expectSame("Actor#items", hero.items.size, ITEM_TYPES.length);
  expectSame("TypeDataModel#prepareDerivedData", Reflect.get(hero.system, "health").max > 0, true);
}

export async function createScenes(): Promise<void> {
  const data = Object.entries(GRIDS).map(([name, type]) => ({
    _id: SCRATCH + IDS[name as GridName],
    name: localize("selfCheck.scratch"),
    // Unless this is said, Foundry activates a new scene in a world that has no active one.
    active: false,
    navigation: false,
    tokenVision: false,
    width: 2000,
    height: 2000,
    padding: 0.1,
    grid: { type, size: 100, distance: 1, units: "m" },
  }));
  await Scene.createDocuments(data as Scene.CreateData[], { keepId: true });
  expectSame("Scene.createDocuments", game.scenes.filter(isScratch).length, data.length);
}

export type Placed = TokenDocument.Implementation & { id: string; actor: Actor.Implementation };

export const placeOf = ({ _source: { x, y } }: TokenDocument.Implementation): Point => ({ x, y });
export const roundedPoint = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** An unlinked token on the cell nearest to a place, on a scene that has been cleared unless `beside` is set. */
export async function placeToken(
  scene: Scene.Implementation,
  at: Point,
  { actor = "npc" as ActorName, cells = 1, beside = false } = {},
): Promise<Placed> {
  await writerAtRest();
  for (const [type, present] of [["Token", scene.tokens] as const, ["Wall", scene.walls] as const]) {
    const ids = present.contents.map(({ id }) => id ?? "");
    if (!beside && ids.length > 0) await scene.deleteEmbeddedDocuments(type, ids);
  }
  const { id: actorId, name } = actorOf(actor);
  const data = { ...at, name, actorId, actorLink: false, width: cells, height: cells };
  const snapped = roundedPoint(new CONFIG.Token.documentClass(data, { parent: scene }).getSnappedPosition());
  const [token] = (await scene.createEmbeddedDocuments("Token", [{ ...data, ...snapped }])) ?? [];
  expectSame("TokenDocument#actor", token?.actor?.isToken, true);
  return token as Placed;
}

export async function view(scene: Scene.Implementation): Promise<void> {
  await scene.view();
  if (!canvas.ready || canvas.scene !== scene) throw new Skip(localize("selfCheck.noCanvas"));
}

function leftovers(): { delete(): Promise<unknown> }[] {
  return [
    ...game.messages.filter((message) => isScratch({ id: cardOf(message)?.event.scene ?? null })),
    ...game.combats.filter(isScratch),
    ...game.scenes.filter(isScratch),
    ...game.actors.filter(isScratch),
  ];
}

/** One thing that cannot be deleted does not keep the rest. */
export async function removeScratch(): Promise<void> {
  for (const document of leftovers()) {
    // The writer may still be busy with what the last deletion set off.
    await writerAtRest();
    await document.delete().catch(console.warn);
  }
  expectSame("Document#delete", leftovers().length, 0);
}
