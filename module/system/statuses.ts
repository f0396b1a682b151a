// The token HUD offers only the statuses that do something under the world's rule set. The others stay defined, for
// macros and for the tokens that bear them.
import { statusId } from "../foundry/actors/statuses.ts";
import type { Status } from "../foundry/package.ts";
import { activePresentation } from "./active.ts";

const EVERYWHERE: Status[] = ["prone", "kneeling", "hanging", "unconscious", "dead"];
/** Foundry itself works these into sight, and Footing reads the last two as flight. */
const SPECIAL = ["BLIND", "INVISIBLE", "FLY", "HOVER"] as const;

/** Foundry's and Footing's. A module adds its own later, and is left to make them work. */
let judged: string[] = [];

export function offerStatuses(): void {
  const working = [
    ...[...EVERYWHERE, ...activePresentation().conditions].map(statusId),
    ...SPECIAL.map((name) => CONFIG.specialStatusEffects[name]),
  ];
  for (const status of Object.values(CONFIG.statusEffects))
    if (judged.includes(status.id)) status.hud = working.includes(status.id);
}

export function isOffered(id: string): boolean {
  return Object.values(CONFIG.statusEffects).some((status) => status.id === id && status.hud !== false);
}

/** Call it in `init`, once Footing's statuses are there. */
export function registerOfferedStatuses(): void {
  judged = Object.values(CONFIG.statusEffects).map(({ id }) => id);
  Hooks.once("setup", offerStatuses);
}
