import { centreOf } from "./footprint.ts";
import type { Board, LedgeArea as Ledge, Piece, Point } from "./types.ts";
import { plus, times } from "./vector.ts";

/** An odd number, so that no sample falls on the very corner that a diagonal step passes. */
const SAMPLES_PER_CELL = 7;

/** A creature that is already down there cannot fall in again. */
export function ledgesFor(board: Board, piece: Piece): Ledge[] {
  return board.ledges.filter((ledge) => !ledge.contains(centreOf(piece), piece));
}

export function inLedge(ledges: readonly Ledge[], piece: Piece, point: Point): boolean {
  return ledges.some((ledge) => ledge.contains(point, piece));
}

export function deepest(ledges: readonly Ledge[]): number | undefined {
  return Math.max(0, ...ledges.map(({ depthMetres = 0 }) => depthMetres)) || undefined;
}

/** The ledges that the piece is over, or down in. */
export function ledgesUnder(board: Board, piece: Piece): Ledge[] {
  return board.ledges.filter((ledge) => ledge.covers(centreOf(piece)));
}

/** How far it is from a flyer to the ground, or to the bottom of the ledge that he is over. */
export function dropBelow(board: Board, piece: Piece): number {
  return piece.elevationMetres - (piece.floorMetres ?? 0) + (deepest(ledgesUnder(board, piece)) ?? 0);
}

/** After how many steps, fractions included, a point is first over a ledge, if it is within `count` of them. */
export function stepsToLedge(
  ledges: readonly Ledge[],
  piece: Piece,
  start: Point,
  step: Point,
  count: number,
): number | undefined {
  if (!ledges.length) return undefined;
  const over = (steps: number): boolean => inLedge(ledges, piece, plus(start, times(step, steps)));
  for (let sample = 0; sample < count * SAMPLES_PER_CELL; sample++) {
    const next = Math.min(count, (sample + 1) / SAMPLES_PER_CELL);
    if (over(next)) return narrow(sample / SAMPLES_PER_CELL, next, over)[1];
  }
  return undefined;
}

/** Closes in on the point between `low` and `high` at which `test` turns true. */
export function narrow(low: number, high: number, test: (value: number) => boolean): [number, number] {
  for (let round = 0; round < 12; round++) {
    const middle = (low + high) / 2;
    if (test(middle)) high = middle;
    else low = middle;
  }
  return [low, high];
}
