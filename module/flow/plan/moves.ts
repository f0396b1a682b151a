// Where a movement ends on the board.
import { distanceBetween } from "../../board/distance.ts";
import { planLanding } from "../../board/landing.ts";
import { pieceOf, piecesNear } from "../../board/footprint.ts";
import type { Point } from "../../board/types.ts";
import type { Movement } from "../../rules/engine/consequence.ts";
import { type Creature, has, isHelpless, type Place, type Position, type Saddle } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import type { Move } from "../../rules/engine/play.ts";
import { about, Refusal, type Text } from "../../rules/engine/text.ts";
import { legBearing } from "../../rules/legs/bearing.ts";
import { boardWith, type Layout, positionOf } from "./layout.ts";
import { brinkBeside, brinkOver } from "./brinks.ts";
import { push, stall } from "./pushes.ts";

/** The other creatures on the cells that this one would cover there. */
export function overlapping(layout: Layout, who: string, position?: Position): Creature[] {
  if (!layout.board.pieces.has(who)) return [];
  const board = position ? boardWith(layout, who, position) : layout.board;
  return piecesNear(board, pieceOf(board, who), board.grid.size).flatMap(({ id }) =>
    distanceBetween(board, who, id).cells === 0 ? (layout.creature(id) ?? []) : [],
  );
}

/** Riders, the dead and those on or under a fallen mount may share their cells. */
export function needsRoom(creature: Creature): boolean {
  return !creature.saddle && !(["dead", "astride", "pinned"] as const).some((each) => has(creature, each));
}

/** Those with whom the creature cannot share its cells, here or at another position. */
export function standingOn(layout: Layout, creature: Creature, position?: Position): Creature[] {
  if (!needsRoom({ ...creature, saddle: undefined })) return [];
  return overlapping(layout, creature.id, position).filter(needsRoom);
}

export function isSeatTaken(mount: Creature, rider: string, { rideable }: Saddle): boolean {
  return (!rideable && (mount.rider ?? rider) !== rider) || !!mount.saddle;
}

/** Why a rider cannot be in this mount's saddle. */
export function cannotSeat(layout: Layout, rider: Creature, saddle: Saddle): Text | undefined {
  const mountId = saddle.mount;
  const isDown = (creature: Creature): boolean => isHelpless(creature) || creature.posture === "prone";
  const mount = layout.creature(mountId);
  if (!mount) return about(mountId, "refusal.tokenGone");
  if (isSeatTaken(mount, rider.id, saddle)) return about(mountId, "refusal.mountTaken");
  if (isDown(mount) || legBearing(mount).posture === "prone") return about(mountId, "refusal.mountDown");
  return isDown(rider) ? about(rider.id, "refusal.notStanding") : undefined;
}

/** On a free cell next to the other, and at its height. */
function beside(layout: Layout, creature: Creature, other: string, from: Point | undefined): Place {
  const position = planLanding(layout.board, creature.id, other, from);
  return { position: positionOf({ ...pieceOf(layout.board, other), position }, layout.reader) };
}

/** The place itself, or a free cell beside whoever has taken it. */
function nearest(layout: Layout, creature: Creature, to: Place): Place {
  const refusal = to.saddle && cannotSeat(layout, creature, to.saddle);
  if (refusal) throw new Refusal(refusal);
  const [other] = to.position ? standingOn(layout, creature, to.position) : [];
  return other ? beside(layout, creature, other.id, undefined) : to;
}

function dismount(layout: Layout, rider: Creature, here: Position, stays: boolean | undefined): Place | undefined {
  const { id, saddle } = rider;
  // Whoever was left on or under a fallen mount steps off it.
  const mount = saddle?.mount ?? overlapping(layout, id)[0]?.id;
  if (stays || mount === undefined) return saddle && { position: here };
  return beside(layout, rider, mount, saddle && layout.origin);
}

function destination(layout: Layout, creature: Creature, here: Position, movement: Movement): Move {
  switch (movement.kind) {
    case "push":
      return push(layout, creature, movement);
    case "mount":
      return layout.board.pieces.has(movement.saddle.mount) && !isEqual(movement.saddle, creature.saddle)
        ? { to: { saddle: movement.saddle } }
        : {};
    case "dismount":
      return { to: dismount(layout, creature, here, movement.stays) };
    case "brink":
      return { brink: movement.at ? brinkOver(layout, creature, movement.at) : brinkBeside(layout, creature) };
    case "overEdge": {
      const onto = standingOn(layout, creature, movement.to.position).find(({ id }) => id !== creature.rider)?.id;
      return { to: nearest(layout, creature, movement.to), slides: true, onto };
    }
    case "stall":
      return stall(layout, creature);
    case "place":
      return { to: nearest(layout, creature, movement.to) };
  }
}

/** Off the map, a push is told and not made. */
function told({ id, body }: Creature, metres: number): Move {
  return body.immune
    ? { push: { metres: 0 } }
    : { push: { metres }, results: [about(id, "check.pushTold", { metres })] };
}

function startFor(layout: Layout, creature: Creature, position: Position): Pick<Move, "from" | "sharedWith"> {
  if (creature.saddle) return { from: { saddle: creature.saddle } };
  const sharedWith = standingOn(layout, creature).map(({ id }) => id);
  return { from: { position }, ...(sharedWith.length > 0 && { sharedWith }) };
}

export function planMove(layout: Layout, movement: Movement & { who: string }): Move {
  const creature = layout.creature(movement.who);
  const piece = layout.board.pieces.get(movement.who);
  if (!creature || !piece) return creature && movement.kind === "push" ? told(creature, movement.metres) : {};
  const position = positionOf(piece, layout.reader);
  return { ...destination(layout, creature, position, movement), ...startFor(layout, creature, position) };
}
