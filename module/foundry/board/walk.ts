import type { Point } from "../../board/types.ts";
import { canWalk, mountPositionUnder } from "../../board/ride.ts";
import { partnersOf } from "../../rules/engine/creature.ts";
import { openPromptOf } from "../chat/open-cards.ts";
import { handsFull } from "../../rules/mechanics/rising.ts";
import type { Stride } from "../../rules/engine/rule-set.ts";
import { about, Refusal, type Text } from "../../rules/engine/text.ts";
import { surroundingsOf } from "./scene-reader.ts";
import { creatureOf } from "../actors/creatures.ts";
import { isWriter } from "../writer/election.ts";
import { activeRuleSet } from "../package.ts";
import { houseOf } from "../settings.ts";
import { withFlags } from "../flags.ts";
import { warn } from "../i18n.ts";
import { isForced, isTeleport, type Movement } from "./move.ts";
import { readBoard } from "./read.ts";
import { mountOf } from "./mounts.ts";
import { idOf, isAt, type Spot, storedToken } from "./source.ts";
import { ON_THE_SPOT, routeAlong, strideOf, walkerOf } from "./stride.ts";

/** By token: where this client's own moves have left it. Foundry's history for Ctrl+Z is the client's too. */
const walkedTo = new Map<string, Point[]>();

function ruleAgainst(token: TokenDocument, stride: Stride, leaves = false): Text | undefined {
  const creature = creatureOf(walkerOf(token));
  if (!creature || !token.parent) return undefined;
  const [ruleSet, around] = [activeRuleSet(), surroundingsOf(token.parent)];
  const held =
    leaves && (openPromptOf(token.parent, [creature.id, ...partnersOf(creature)], around) ?? handsFull(creature));
  return held || ruleSet.movement?.refusal?.(creature, stride, houseOf(ruleSet), around);
}

function mountHeldBack(rider: TokenDocument, scene: Scene, { passed, pending }: Movement): Text | undefined {
  const mount = mountOf(rider);
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  if (!mount || waypoints.every(isTeleport)) return undefined;
  const board = readBoard(scene);
  const path = waypoints.map((place) => mountPositionUnder(board, idOf(rider), idOf(mount), place));
  return canWalk(board, idOf(mount), path) ? undefined : about(idOf(mount), "board.mountBlocked");
}

/** Why Ctrl+Z may not take him back: something else than his own move has put him beyond a drop or a rise. */
function noWayBack(token: TokenDocument, { origin, passed }: Movement): Text | undefined {
  if (walkedTo.get(token.uuid)?.some((place) => isAt(token, place))) return undefined;
  const walked = passed.waypoints.map(({ x, y }) => ({ ...origin, x, y, action: "walk" }));
  const { stop } = routeAlong(token, origin, walked);
  const changesLevel = passed.waypoints.some(({ level }) => level !== origin.level);
  return stop?.kind === "rise" || changesLevel ? about(idOf(token), "walk.refusal.noWayBack") : undefined;
}

export function noteWalk(token: TokenDocument, movement: Movement, _operation: object, user: User): void {
  const end = movement.passed.waypoints.at(-1);
  if (end && user.isSelf && !user.isGM)
    walkedTo.set(token.uuid, [...(walkedTo.get(token.uuid) ?? []).slice(-100), { x: end.x, y: end.y }]);
}

function allowedUnless(reason: Text | undefined): boolean {
  if (reason) warn(new Refusal(reason));
  return !reason;
}

/** Runs on the client that moves the token. A drag in several parts is judged whole, at its first. */
export function mayMove(token: TokenDocument, movement: Movement): boolean {
  const scene = token.parent;
  if (!scene || game.user.isGM || isForced(movement) || movement.chain.length) return true;
  // Ctrl+Z costs nothing, but is no way out of a prompt or a fall.
  if (movement.method === "undo")
    return allowedUnless(ruleAgainst(token, ON_THE_SPOT, true) ?? noWayBack(token, movement));
  const stride = strideOf(token, [movement], { inAdvance: true });
  const leaves = movement.passed.waypoints.some((place) => !isAt(token, place));
  return allowedUnless(ruleAgainst(token, stride, leaves) ?? mountHeldBack(token, scene, movement));
}

export function mayTurn(token: TokenDocument, changes: Partial<Spot> & { rotation?: number }): boolean {
  const turns = changes.rotation !== undefined && changes.rotation !== storedToken(token).rotation;
  if (!turns || game.user.isGM || !isAt(token, changes)) return true;
  return allowedUnless(ruleAgainst(token, ON_THE_SPOT));
}

/**
 * Notes where the mount stands as its rider is dragged, so that a GM who misses the drag can tell who led. It goes
 * with the move: Ctrl+Z would take back an update of its own first.
 */
export function noteRiderLeading(token: TokenDocument, changes: Partial<Spot>): void {
  const mount = mountOf(token);
  if (!mount || isWriter() || isAt(token, changes)) return;
  const { x, y } = storedToken(mount);
  foundry.utils.mergeObject(changes, withFlags({ mountLeftAt: { x, y } }));
}
