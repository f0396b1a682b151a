import { isSystem } from "../package.ts";
import { movementHooks, registerForcedMovement } from "./move.ts";
import { registerRegions } from "./regions.ts";
import { registerPostureCosts } from "./stride.ts";
import { mayMove, mayTurn, noteRiderLeading, noteWalk } from "./walk.ts";
import { registerMissedWalks } from "./walks.ts";

/** Call in `init`. */
export function registerBoard(): void {
  registerRegions();
  registerForcedMovement();
  // A game system sets its own costs in `init`, which may run after a module's.
  if (isSystem()) registerPostureCosts();
  else Hooks.once("i18nInit", registerPostureCosts);

  movementHooks().on("preMoveToken", mayMove);
  movementHooks().on("moveToken", noteWalk);
  Hooks.on("preUpdateToken", (token, changes) => mayTurn(token, changes as Parameters<typeof mayTurn>[1]));
  Hooks.on("preUpdateToken", (token, changes) => noteRiderLeading(token, changes as Parameters<typeof mayTurn>[1]));
  registerMissedWalks();
}
