// A token follows its actor's name, picture and size for as long as nobody has given it one of its own.
import { isV14 } from "../foundry/compat.ts";
import type { Size } from "../rules/engine/creature.ts";
import { valueAt } from "../rules/util/paths.ts";

export interface Looks {
  name: string;
  img: string;
  size?: Size;
  /** The width of the token that goes with that size. */
  cells: number;
}

interface TokenData {
  name: string;
  texture: { src: string | null };
  width: number;
  height: number;
  /** How tall it is, in cells. Only v14 has it. */
  depth?: number;
}

const CELLS: Record<Size, number> = { small: 1, human: 1, large: 2, huge: 3 };

export function cellsFor(size: Size | undefined): number {
  return (size && CELLS[size]) ?? 1;
}

export function dimensions(cells: number): object {
  return { width: cells, height: cells, ...(isV14() && { depth: cells }) };
}

/** How the actor looks, or will look after `changes`. */
export function looksOf({ _source: source, token }: Actor.Implementation, changes: object = {}): Looks {
  const read = (path: string): unknown => valueAt(changes, path) ?? valueAt(source, path);
  return {
    name: read("name") as string,
    img: read("img") as string,
    size: read("system.body.size") as Size | undefined,
    cells: (token?._source ?? source.prototypeToken).width,
  };
}

/** What to change on a token, or on the prototype, when its actor goes from one look to another. */
export function following(token: object, before: Looks, after: Looks): object {
  const { name, texture, width, height, depth } = token as TokenData;
  const cells = cellsFor(after.size);
  const isResized = after.size !== before.size && width === before.cells && height === before.cells && width !== cells;
  return {
    ...(after.name !== before.name && name === before.name && { name: after.name }),
    ...(after.img !== before.img && texture.src === before.img && { texture: { src: after.img } }),
    ...(isResized && { width: cells, height: cells }),
    ...(isResized && depth === before.cells && { depth: cells }),
  };
}

/** An unlinked token goes by its own actor, which may have a name, picture or size that its base actor has not. */
export async function updatePlacedTokens(actor: Actor.Implementation, before: Looks): Promise<void> {
  const placed = actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === actor.id));
  const now = looksOf(actor);
  const updates = placed.flatMap((token) => {
    const own = token.isOwner && token.actor && looksOf(token.actor);
    if (!own) return [];
    const inherited = (["name", "img", "size"] as const).filter((key) => own[key] === now[key]);
    const after = { ...before, ...Object.fromEntries(inherited.map((key) => [key, now[key]])) };
    const changes = following(token._source, before, after);
    return Object.keys(changes).length > 0 ? [token.update(changes)] : [];
  });
  await Promise.all(updates);
}
