// A ridden mount acts on its rider's turn.
import { valueAt } from "../../rules/core/paths.ts";
import { riderOf } from "../board/mounts.ts";
import { RIDING_FLAG } from "../board/rideable.ts";
import { warn } from "../i18n.ts";
import { can, footing } from "../package.ts";
import { keepUp } from "./combat.ts";
import { isWriter } from "./election.ts";

/** A defeated rider may have no turn himself, and then passing over his mount's might never end. */
function isMountsTurn({ combatant, turns }: Combat.Implementation): boolean {
  const rider = combatant?.token && riderOf(combatant.token);
  return !!rider && turns.some((other) => other.token === rider && !other.isDefeated);
}

/** Another game system keeps its own order of turns. */
export function registerMountTurns(): void {
  if (!can("runCombat")) return;
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const step = (current.round ?? 0) - (prior.round ?? 0) || (current.turn ?? 0) - (prior.turn ?? 0);
    if (step > 0 && isWriter() && isMountsTurn(combat)) combat.nextTurn().catch(warn);
  });
  // Being mounted takes it into the combat.
  Hooks.on("updateToken", (_token, changes) => {
    const mounts = valueAt(changes, `flags.${footing().id}.saddle`) || valueAt(changes, RIDING_FLAG);
    if (game.combats.size > 0 && mounts) void keepUp();
  });
}
