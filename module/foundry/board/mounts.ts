import { GAITS, type Saddle } from "../../rules/core/creature.ts";
import { footing } from "../package.ts";
import { idOf, sourceOf } from "./source.ts";

type StoredSaddle = Partial<Saddle> & { rider?: string };

/** The flag as it is stored, which may be a copy of another token's or name a mount that is gone. */
export function storedSaddle(token: TokenDocument): StoredSaddle | undefined {
  return (sourceOf(token).flags[footing().id]?.saddle as StoredSaddle | null | undefined) ?? undefined;
}

/** The token that this one claims to ride. */
function claimedMount(token: TokenDocument): TokenDocument | undefined {
  const { rider, mount } = storedSaddle(token) ?? {};
  return rider === token.id && typeof mount === "string" && mount !== rider
    ? token.parent?.tokens.get(mount)
    : undefined;
}

/** A mount carries one rider, and rides nothing itself. */
export function riderOf(token: TokenDocument): TokenDocument | undefined {
  if (claimedMount(token)) return undefined;
  return token.parent?.tokens.find((other) => claimedMount(other)?.id === token.id);
}

/** By the mount's id: what `riderOf` gives, for a whole scene in one pass. */
export function ridersOn(scene: Scene): Map<string, TokenDocument> {
  const riders = new Map<string, TokenDocument>();
  for (const token of scene.tokens) {
    const mount = claimedMount(token);
    if (mount && !claimedMount(mount) && !riders.has(idOf(mount))) riders.set(idOf(mount), token);
  }
  return riders;
}

export function mountOf(token: TokenDocument): TokenDocument | undefined {
  const mount = claimedMount(token);
  return mount && riderOf(mount)?.id === token.id ? mount : undefined;
}

export function saddleOf(token: TokenDocument): Saddle | undefined {
  const mount = mountOf(token);
  if (!mount) return undefined;
  const { military, gait } = storedSaddle(token) ?? {};
  return { mount: idOf(mount), military: military === true, gait: gait && GAITS.includes(gait) ? gait : "walk" };
}

/** The same write lifts the rider above his mount in the drawing order. */
export async function writeSaddle(token: TokenDocument, saddle: Saddle | null): Promise<void> {
  const mount = saddle && token.parent?.tokens.get(saddle.mount);
  const changes: Record<string, unknown> = {
    [`flags.${footing().id}.saddle`]: saddle && {
      rider: token.id,
      mount: saddle.mount,
      military: saddle.military,
      gait: saddle.gait,
    },
  };
  if (mount && sourceOf(token).sort <= sourceOf(mount).sort) changes.sort = sourceOf(mount).sort + 1;
  await token.update(changes);
}
