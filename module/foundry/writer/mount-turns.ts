// Turns that are passed over: a ridden mount acts on its rider's, and like creatures may share one.
import { valueAt } from "../../rules/util/paths.ts";
import { actingTurn, noteSharedTurn } from "../actors/shared-turns.ts";
import { riderOf } from "../board/mounts.ts";
import { RIDING_FLAG } from "../board/rideable.ts";
import { warn } from "../i18n.ts";
import { footing, isSystem } from "../package.ts";
import { keepUp } from "./combat.ts";
import { isWriter } from "./election.ts";

/** A defeated rider may have no turn himself, and then passing over his mount's might never end. */
function isMountsTurn({ turns }: Combat.Implementation, turn: number): boolean {
  const token = turns[turn]?.token;
  const rider = token && riderOf(token);
  return !!rider && turns.some((other) => other.token === rider && !other.isDefeated);
}

/** A long row of such turns is crossed in two steps: to its last, and on from there. */
function passOver(combat: Combat.Implementation, turn: number): Promise<unknown> {
  const isPassed = (each: number): boolean => isMountsTurn(combat, each) || actingTurn(combat, each) !== each;
  if (!isPassed(turn)) return noteSharedTurn(combat);
  let last = turn;
  while (isPassed(last + 1)) last += 1;
  return last > turn ? combat.update({ turn: last }) : combat.nextTurn();
}

/** Another game system keeps its own order of turns. */
export function registerMountTurns(): void {
  if (!isSystem()) return;
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const step = (current.round ?? 0) - (prior.round ?? 0) || (current.turn ?? 0) - (prior.turn ?? 0);
    const { turn } = combat;
    if (turn === null || !isWriter()) return;
    if (step > 0) passOver(combat, turn).catch(warn);
    else if (step < 0 && actingTurn(combat, turn) < turn) combat.update({ turn: actingTurn(combat, turn) }).catch(warn);
  });
  // Being mounted takes it into the combat.
  Hooks.on("updateToken", (_token, changes) => {
    const mounts = valueAt(changes, `flags.${footing().id}.saddle`) || valueAt(changes, RIDING_FLAG);
    if (game.combats.size > 0 && mounts) void keepUp();
  });
}
