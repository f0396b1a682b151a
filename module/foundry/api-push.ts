// `game.footing.push`.
import { creatureOf } from "./actors/creatures.ts";
import { apiFunction, input, list, optional, options, subjectOrPoint, tokenOrActor } from "./api-arguments.ts";
import { declare } from "./chat/declare.ts";

const PUSH = options({ target: list(tokenOrActor), from: optional(subjectOrPoint), metres: input });

export const push = apiFunction({ push: PUSH }, ({ push: { target, from, metres } }) => {
  // A creature is named on the card, and lets its player ask for the push.
  const actor = from instanceof TokenDocument && creatureOf(from) ? from : undefined;
  return declare({ action: "push", actor, from, targets: target, inputs: { metres } });
});
