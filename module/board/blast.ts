import { floorAt, heightOf, baseOf } from "./floors.ts";
import { cellsOf, radiusOf, SLACK, TOUCH, wallBetween, wallsNear } from "./footprint.ts";
import type { Board, Floor, Piece, Point } from "./types.ts";
import { apart, pointToSegment } from "./vector.ts";

export interface Burst {
  centre: Point;
  /** Metres. */
  radius: number;
  /** Left out, it bursts on the floor at its centre, or at the lowest of those who are right there. */
  heightMetres?: number;
  level?: string;
}

/** In pixels, to the nearest of the piece's cells that no wall shelters. */
function exposure(board: Board, piece: Piece, centre: Point, range: number): number {
  const near = cellsOf(piece).filter((cell) => apart(centre, cell) <= range);
  if (near.length === 0) return Infinity;
  // A wall that the centre lies on would shelter both its sides.
  const walls = wallsNear(board, piece, range).filter(({ from, to }) => pointToSegment(centre, from, to) >= TOUCH);
  return Math.min(...near.filter((cell) => !wallBetween(walls, centre, cell)).map((cell) => apart(centre, cell)));
}

function heightAt(board: Board, { centre, heightMetres, level }: Burst): Pick<Floor, "metres" | "level"> {
  if (heightMetres !== undefined) return { metres: heightMetres, level };
  const isThere = (piece: Piece): boolean =>
    cellsOf(piece).some((cell) => apart(cell, centre) < radiusOf(board.grid, piece)) && piece.blocks;
  const there = [...board.pieces.values()].filter((piece) => (level ?? piece.level) === piece.level && isThere(piece));
  if (there.length > 0) return { metres: Math.min(...there.map((piece) => heightOf(board, piece))), level };
  return floorAt(board, { level, elevationMetres: baseOf(board, level) }, centre);
}

/** The living creatures that a burst reaches, with their distances from its centre in metres, farthest first. */
export function caughtIn(board: Board, burst: Burst): [string, number][] {
  const { centre, radius } = burst;
  const { metres, level } = heightAt(board, burst);
  const pixelsPerMetre = board.grid.size / board.grid.metresPerCell;
  const range = radius * pixelsPerMetre + SLACK;
  return [...board.pieces.values()]
    .flatMap((piece): [string, number][] => {
      const body = board.pieces.get(piece.mount ?? "") ?? piece;
      const across = (level ?? body.level) === body.level ? exposure(board, body, centre, range) : Infinity;
      if (across > range || !piece.blocks) return [];
      const pixels = Math.hypot(across, (heightOf(board, body) - metres) * pixelsPerMetre);
      return pixels <= range ? [[piece.id, Math.min(radius, pixels / pixelsPerMetre)]] : [];
    })
    .sort(([, a], [, b]) => b - a);
}
