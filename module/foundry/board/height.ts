// Who is up in the air. Foundry has no one mark for it, so Footing goes by the usual two.
import { rideableMountOf } from "./mounts.ts";
import { storedToken } from "./source.ts";

interface Levels {
  levels?: { _id: string; elevation?: { bottom?: number | null } }[];
}

/** The elevation of the ground under a token, in the scene's units: 0, or on v14 the bottom of its level. */
export function floorOf(token: TokenDocument): number {
  const { levels = [] } = (token.parent?._source ?? {}) as Levels;
  return levels.find(({ _id }) => _id === storedToken(token).level)?.elevation?.bottom ?? 0;
}

/** Rideable lifts a rider above the mount, which is not being up in the air. */
export function elevationOf(token: TokenDocument): number {
  return storedToken(rideableMountOf(token) ?? token).elevation;
}

/** Whether its movement action or a status says that it flies. */
export function hasWings(token: TokenDocument): boolean {
  const { FLY, HOVER } = CONFIG.specialStatusEffects;
  return storedToken(token).movementAction === "fly" || [FLY, HOVER].some((id) => token.actor?.statuses.has(id));
}

export function isFlying(token: TokenDocument): boolean {
  return hasWings(token) || elevationOf(token) > floorOf(token);
}
