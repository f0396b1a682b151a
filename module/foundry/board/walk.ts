import { canWalk, mountPositionUnder } from "../../board/ride.ts";
import { KNEELING_COST } from "../../rules/core/rising.ts";
import type { Stride } from "../../rules/core/rule-set.ts";
import { about, Refusal, type Text } from "../../rules/core/text.ts";
import { surroundingsOf } from "../arena.ts";
import { creatureOf, statusId } from "../creatures.ts";
import { checkOnWriter, isWriter } from "../election.ts";
import { footing } from "../package.ts";
import { houseOf } from "../settings.ts";
import { strode } from "../upkeep.ts";
import { warn } from "../words.ts";
import { isForced, isTeleport, type Movement } from "./move.ts";
import { follow, noteRiderLed } from "./pair.ts";
import { metresPerUnitOf, readBoard } from "./read.ts";
import { mountOf, riderOf } from "./saddle.ts";
import { idOf, isAt, type Place, sourceOf } from "./source.ts";

const ON_FOOT = ["walk", "crawl", "climb", "jump"];
/** Ways of moving a token that correct its position, and are not the creature's doing. */
const CORRECTIONS = ["undo", "config", "paste"];
const ON_THE_SPOT: Stride = { cells: 0, metres: 0 };

type Cost = (cost: number, ...segment: unknown[]) => number;
interface CostedAction {
  getCostFunction?: (token: TokenDocument, ...options: unknown[]) => Cost;
  /** v14's shorthand. */
  costMultiplier?: number;
}

/** Whose legs do the walking. */
function walkerOf(token: TokenDocument): TokenDocument {
  return mountOf(token) ?? token;
}

/** Makes the ruler show what a move on one knee costs, on top of whatever the game system charges. */
export function registerKneelingCost(): void {
  for (const id of ON_FOOT) {
    const action = CONFIG.Token.movement.actions[id] as CostedAction | undefined;
    if (!action) continue;
    const { getCostFunction, costMultiplier = 1 } = action;
    action.getCostFunction = (token, ...options) => {
      const usual: Cost = getCostFunction?.call(action, token, ...options) ?? ((cost) => cost * costMultiplier);
      if (!walkerOf(token).actor?.statuses.has(statusId("kneeling"))) return usual;
      const { kneelingCost = KNEELING_COST } = houseOf(footing().activeRuleSet());
      return (...segment) => usual(...segment) * Number(kneelingCost);
    };
  }
}

function strideOf(scene: Scene, ...sections: Movement["passed"][]): Stride {
  const distance = sections.reduce((total, section) => total + section.distance, 0);
  const spaces = sections.reduce((total, section) => total + section.spaces, 0);
  const cells =
    scene.grid.isGridless && distance > 0 ? Math.max(1, Math.round(distance / scene.grid.distance)) : spaces;
  return { cells, metres: Number((distance * metresPerUnitOf(scene)).toFixed(3)) };
}

function ruleAgainst(token: TokenDocument, stride: Stride): Text | undefined {
  const ruleSet = footing().activeRuleSet();
  const creature = creatureOf(walkerOf(token));
  if (!creature || !token.parent) return undefined;
  return ruleSet.movement?.refusal?.(creature, stride, houseOf(ruleSet), surroundingsOf(token.parent));
}

function mountHeldBack(rider: TokenDocument, scene: Scene, { passed, pending }: Movement): Text | undefined {
  const mount = mountOf(rider);
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  if (!mount || waypoints.every(isTeleport)) return undefined;
  const board = readBoard(scene);
  const path = waypoints.map((place) => mountPositionUnder(board, idOf(rider), idOf(mount), place));
  return canWalk(board, idOf(mount), path) ? undefined : about(idOf(mount), "board.mountBlocked");
}

function allowedUnless(reason: Text | undefined): boolean {
  if (reason) warn(new Refusal(reason));
  return !reason;
}

/** Runs on the client that moves the token. A drag in several parts is judged whole, at its first. */
export function mayMove(token: TokenDocument, movement: Movement): boolean {
  const scene = token.parent;
  if (!scene || game.user.isGM || isForced(movement) || movement.chain.length) return true;
  return allowedUnless(
    ruleAgainst(token, strideOf(scene, movement.passed, movement.pending)) ?? mountHeldBack(token, scene, movement),
  );
}

export function mayTurn(token: TokenDocument, changes: Partial<Place> & { rotation?: number }): boolean {
  const turns = changes.rotation !== undefined && changes.rotation !== sourceOf(token).rotation;
  if (!turns || game.user.isGM || !isAt(token, changes)) return true;
  return allowedUnless(ruleAgainst(token, ON_THE_SPOT));
}

/** The moves of one update, by the uuid of whoever walked. */
const arrivals = new Map<string, { token: TokenDocument; movement: Movement }[]>();

/** Runs on every client after a move. */
export function moved(token: TokenDocument, movement: Movement, byThisUser: boolean): void {
  if (isForced(movement)) return;
  const walker = walkerOf(token);
  if (!isWriter()) {
    if (byThisUser && walker !== token) noteRiderLed(token, walker).catch(warn);
    return checkOnWriter();
  }
  const together = arrivals.get(walker.uuid);
  if (together) return void together.push({ token, movement });
  arrivals.set(walker.uuid, [{ token, movement }]);
  setTimeout(() => settle(walker).catch(warn));
}

/** A rider and his mount who were selected and dragged together have made one move: the mount's. */
async function settle(walker: TokenDocument): Promise<void> {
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
  await Promise.all([strode(walker, strideOf(walker.parent, ...walked)), rider && strode(rider, ON_THE_SPOT)]);
}
