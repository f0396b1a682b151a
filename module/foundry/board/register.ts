import { isWriter, onBecomeWriter } from "../election.ts";
import { footing } from "../package.ts";
import { warn } from "../words.ts";
import { registerLedge } from "./ledge.ts";
import { type Movement, registerForcedMovement } from "./move.ts";
import { catchUp, dropFalseLink, keepAbove } from "./pair.ts";
import { riderOf, storedSaddle } from "./saddle.ts";
import { mayMove, mayTurn, moved, registerKneelingCost } from "./walk.ts";

/** The type definitions lack the movement hooks. */
interface MovementHooks {
  on(hook: "preMoveToken", handler: (token: TokenDocument, movement: Movement) => boolean): number;
  on(
    hook: "moveToken",
    handler: (token: TokenDocument, movement: Movement, operation: object, user: User) => void,
  ): number;
}

/** Call in `init`. */
export function registerBoard(): void {
  registerLedge();
  registerForcedMovement();
  // A game system sets its own costs in `init`, which may run after a module's.
  if (footing().kind === "system") registerKneelingCost();
  else Hooks.once("i18nInit", registerKneelingCost);
  onBecomeWriter(catchUp);

  const movementHooks = Hooks as unknown as MovementHooks;
  movementHooks.on("preMoveToken", mayMove);
  Hooks.on("preUpdateToken", (token, changes) => mayTurn(token, changes as Parameters<typeof mayTurn>[1]));
  movementHooks.on("moveToken", (token, movement, _operation, user) => moved(token, movement, user.isSelf));
  Hooks.on("updateToken", (token, changes) => {
    if ("sort" in changes && isWriter()) keepAbove(riderOf(token) ?? token).catch(warn);
  });
  Hooks.on("createToken", (token) => {
    if (isWriter() && storedSaddle(token)?.rider !== token.id) dropFalseLink(token);
  });
  Hooks.on("deleteToken", (token) => {
    if (isWriter())
      token.parent?.tokens.filter((other) => storedSaddle(other)?.mount === token.id).forEach(dropFalseLink);
  });
}
