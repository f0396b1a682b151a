// What the writer does after a token has been moved by hand: it charges the move, and brings a rider or mount along.
import { isForced, type Movement, movementHooks } from "../board/move.ts";
import { riderOf } from "../board/mounts.ts";
import { ON_THE_SPOT, strideOf, walkerOf } from "../board/walk.ts";
import { checkOnWriter, isWriter } from "./election.ts";
import { warn } from "../i18n.ts";
import { follow } from "./pair.ts";
import { chargeMove } from "./combat.ts";

/** Ways of moving a token that correct its position, and are not the creature's doing. */
const CORRECTIONS = ["undo", "config", "paste"];

/** The moves of one update, by the uuid of whoever walked. */
const arrivals = new Map<string, { token: TokenDocument; movement: Movement }[]>();

function moved(token: TokenDocument, movement: Movement): void {
  if (isForced(movement)) return;
  if (!isWriter()) return checkOnWriter();
  const walker = walkerOf(token);
  const together = arrivals.get(walker.uuid);
  if (together) return void together.push({ token, movement });
  arrivals.set(walker.uuid, [{ token, movement }]);
  setTimeout(() => finishMove(walker).catch(warn));
}

/** A rider and his mount who were selected and dragged together have made one move: the mount's. */
async function finishMove(walker: TokenDocument): Promise<void> {
  const all = arrivals.get(walker.uuid) ?? [];
  arrivals.delete(walker.uuid);
  const own = all.filter(({ token }) => token === walker);
  const movements = (own.length ? own : all).map(({ movement }) => movement);
  const rider = riderOf(walker);
  const path = movements.flatMap(({ passed }) => passed.waypoints);
  const unfinished = Boolean(movements.at(-1)?.pending.waypoints.length);
  if (rider) follow(rider, { by: own.length ? "mount" : "rider", path, unfinished });

  const walked = movements.filter(({ method }) => !CORRECTIONS.includes(method)).map(({ passed }) => passed);
  if (!walker.parent) return;
  // A move that costs nothing still counts: it may have parted two who were locked together.
  await Promise.all([chargeMove(walker, strideOf(walker.parent, ...walked)), rider && chargeMove(rider, ON_THE_SPOT)]);
}

export function registerMoves(): void {
  movementHooks().on("moveToken", moved);
}
