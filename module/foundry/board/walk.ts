import { canWalk, mountPositionUnder } from "../../board/ride.ts";
import { partnersOf } from "../../rules/engine/creature.ts";
import { openPromptOf } from "../chat/open-cards.ts";
import { handsFull, KNEELING_COST } from "../../rules/mechanics/rising.ts";
import type { Stride } from "../../rules/engine/rule-set.ts";
import { about, Refusal, type Text } from "../../rules/engine/text.ts";
import { surroundingsOf } from "./scene-reader.ts";
import { creatureOf } from "../actors/creatures.ts";
import { statusId } from "../actors/statuses.ts";
import { isWriter } from "../writer/election.ts";
import { activeRuleSet } from "../package.ts";
import { houseOf } from "../settings.ts";
import { withFlags } from "../flags.ts";
import { warn } from "../i18n.ts";
import { isForced, isTeleport, type Movement } from "./move.ts";
import { metresPerUnitOf, readBoard } from "./read.ts";
import { mountOf } from "./mounts.ts";
import { idOf, isAt, type Spot, storedToken } from "./source.ts";

const ON_FOOT = ["walk", "crawl", "climb", "jump"];
export const ON_THE_SPOT: Stride = { cells: 0, metres: 0 };

type Cost = (cost: number, ...segment: unknown[]) => number;
interface CostedAction {
  getCostFunction?: (token: TokenDocument, ...options: unknown[]) => Cost;
  /** v14's shorthand. */
  costMultiplier?: number;
}

/** Whose legs do the walking. */
export function walkerOf(token: TokenDocument): TokenDocument {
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
      const { kneelingCost = KNEELING_COST } = houseOf(activeRuleSet());
      return (...segment) => usual(...segment) * Number(kneelingCost);
    };
  }
}

export function strideOf(scene: Scene, ...sections: Movement["passed"][]): Stride {
  const distance = sections.reduce((total, section) => total + section.distance, 0);
  const spaces = sections.reduce((total, section) => total + section.spaces, 0);
  const cells =
    scene.grid.isGridless && distance > 0 ? Math.max(1, Math.round(distance / scene.grid.distance)) : spaces;
  return { cells, metres: Number((distance * metresPerUnitOf(scene)).toFixed(3)) };
}

function ruleAgainst(token: TokenDocument, stride: Stride, leaves = stride.metres > 0): Text | undefined {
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

function allowedUnless(reason: Text | undefined): boolean {
  if (reason) warn(new Refusal(reason));
  return !reason;
}

/** Runs on the client that moves the token. A drag in several parts is judged whole, at its first. */
export function mayMove(token: TokenDocument, movement: Movement): boolean {
  const scene = token.parent;
  if (!scene || game.user.isGM || isForced(movement) || movement.chain.length) return true;
  // Ctrl+Z costs nothing, but is no way out of a prompt or a fall.
  if (movement.method === "undo") return allowedUnless(ruleAgainst(token, ON_THE_SPOT, true));
  return allowedUnless(
    ruleAgainst(token, strideOf(scene, movement.passed, movement.pending)) ?? mountHeldBack(token, scene, movement),
  );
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
