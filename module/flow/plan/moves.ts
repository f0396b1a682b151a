// Where a movement ends on the board.
import { distanceBetween, isFree } from "../../board/distance.ts";
import { planLanding } from "../../board/landing.ts";
import { planPush } from "../../board/push.ts";
import type { Board, Point } from "../../board/types.ts";
import type { Movement } from "../../rules/core/consequence.ts";
import { type Creature, has, isHelpless, type Place, partnersOf } from "../../rules/core/creature.ts";
import type { Move } from "../../rules/core/play.ts";
import { about, Refusal, type Text } from "../../rules/core/text.ts";
import { legBearing } from "../../rules/legs/bearing.ts";
import type { SceneReader } from "../ports.ts";

export interface Layout {
  readonly board: Board;
  readonly reader: Pick<SceneReader, "measure">;
  readonly origin: Point | undefined;
  creature(id: string): Creature | undefined;
}

/** The other creatures on the cells that this one would cover there. */
export function overlapping(layout: Layout, who: string, position?: Point): Creature[] {
  const piece = layout.board.pieces.get(who);
  if (!piece) return [];
  const pieces = new Map(layout.board.pieces).set(who, { ...piece, position: position ?? piece.position });
  const board: Board = Object.create(layout.board, { pieces: { value: pieces } });
  return [...pieces.keys()].flatMap((id) =>
    id !== who && distanceBetween(board, who, id).cells === 0 ? (layout.creature(id) ?? []) : [],
  );
}

/** Riders, the dead and those on or under a fallen mount may share their cells. */
export function needsRoom(creature: Creature): boolean {
  return !creature.saddle && !(["dead", "astride", "pinned"] as const).some((each) => has(creature, each));
}

/** Whether the creature can be there. */
export function hasRoomAt(layout: Layout, creature: Creature, position: Point): boolean {
  if (!needsRoom({ ...creature, saddle: undefined })) return true;
  const sharing = overlapping(layout, creature.id, position).filter((other) => !needsRoom(other));
  return isFree(layout.board, creature.id, position, [...partnersOf(creature), ...sharing.map(({ id }) => id)]);
}

/** Why a rider cannot be in this mount's saddle. */
export function cannotSeat(layout: Layout, rider: Creature, mountId: string): Text | undefined {
  const isDown = (creature: Creature): boolean => isHelpless(creature) || creature.posture === "prone";
  const mount = layout.creature(mountId);
  if (!mount) return about(mountId, "refusal.tokenGone");
  if ((mount.rider ?? rider.id) !== rider.id || mount.saddle) return about(mountId, "refusal.mountTaken");
  if (isDown(mount) || legBearing(mount).posture === "prone") return about(mountId, "refusal.mountDown");
  return isDown(rider) ? about(rider.id, "refusal.notStanding") : undefined;
}

function onFoot({ board }: Layout, { id, rider }: Creature, position: Point): Place {
  return isFree(board, id, position, rider === undefined ? [] : [rider]) ? { position } : { position, crowded: true };
}

/** The place itself, or a free cell beside whoever has taken it. */
function nearest(layout: Layout, creature: Creature, to: Place): Place {
  const refusal = to.saddle && cannotSeat(layout, creature, to.saddle.mount);
  if (refusal) throw new Refusal(refusal);
  if (!to.position || to.crowded || hasRoomAt(layout, creature, to.position)) return to;
  const other = overlapping(layout, creature.id, to.position).find(needsRoom);
  return other ? onFoot(layout, creature, planLanding(layout.board, creature.id, other.id, undefined)) : to;
}

function push(layout: Layout, creature: Creature, by: Movement & { kind: "push" }): Move {
  const who = creature.id;
  if (creature.saddle || creature.body.immune) return { push: { metres: 0 } };
  const shove = { metres: by.metres, cells: by.cells, from: layout.origin, ignoring: partnersOf(creature) };
  const { position, metres, stoppedBy, beyond } = planPush(layout.board, who, shove);
  const { distance, units } = layout.reader.measure(metres);
  const moved = { distance: Math.round(distance * 100) / 100, units: { plain: units } };
  return {
    ...(metres > 0 && { to: onFoot(layout, creature, position), slides: true }),
    push: { metres, stoppedBy, beyond: beyond && { position: beyond } },
    results: [
      ...(metres > 0 ? [about(who, "result.pushed", moved)] : []),
      ...(stoppedBy ? [about(who, `result.stopped.${stoppedBy}`)] : []),
    ],
  };
}

function dismount(layout: Layout, rider: Creature, here: Point, stays: boolean | undefined): Place | undefined {
  const { id, saddle } = rider;
  // Whoever was left on or under a fallen mount steps off it.
  const mount = saddle?.mount ?? overlapping(layout, id)[0]?.id;
  if (stays || mount === undefined) return saddle && { position: here, crowded: true };
  return onFoot(layout, rider, planLanding(layout.board, id, mount, saddle && layout.origin));
}

function destination(layout: Layout, creature: Creature, here: Point, movement: Movement): Move {
  switch (movement.kind) {
    case "push":
      return push(layout, creature, movement);
    case "mount":
      return layout.board.pieces.has(movement.saddle.mount) ? { to: { saddle: movement.saddle } } : {};
    case "dismount":
      return { to: dismount(layout, creature, here, movement.stays) };
    case "overEdge":
      return { to: movement.to, slides: true, results: [about(creature.id, "result.over")] };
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

export function planMove(layout: Layout, movement: Movement & { who: string }): Move {
  const creature = layout.creature(movement.who);
  const position = layout.board.pieces.get(movement.who)?.position;
  if (!creature || !position) return creature && movement.kind === "push" ? told(creature, movement.metres) : {};
  const move = destination(layout, creature, position, movement);
  return move.to ? { ...move, from: creature.saddle ? { saddle: creature.saddle } : { position } } : move;
}
