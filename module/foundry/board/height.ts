// What a token and its actor say about flight. Foundry has no one mark for it.
import type { Piece } from "../../board/types.ts";
import type { Body } from "../../rules/engine/creature.ts";
import { footing } from "../package.ts";
import { rideableMountOf } from "./mounts.ts";
import { storedToken } from "./source.ts";

/** Rideable lifts a rider above the mount, which is not being up in the air. */
export function elevationOf(token: TokenDocument): number {
  return storedToken(rideableMountOf(token) ?? token).elevation;
}

/** Whether its movement action or a status says that it flies. A game system may infer the action, and store none. */
export function hasWings(token: TokenDocument): boolean {
  const { FLY, HOVER } = CONFIG.specialStatusEffects;
  return token.movementAction === "fly" || [FLY, HOVER].some((id) => token.actor?.statuses.has(id));
}

export function hovers({ actor }: TokenDocument, body: Body): boolean {
  return !!body.hovers || !!actor?.statuses.has(CONFIG.specialStatusEffects.HOVER);
}

/** No elevation can say that a flyer lies in a pit, so a flag does. */
export function hasLanded(token: TokenDocument): Piece["landed"] {
  return storedToken(token).flags[footing().id]?.landed === true || undefined;
}
