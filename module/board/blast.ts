import { cellsOf, SLACK, TOUCH, wallBetween, wallsNear } from "./footprint.ts";
import type { Board, Piece, Point } from "./types.ts";
import { apart, pointToSegment } from "./vector.ts";

export interface Burst {
  centre: Point;
  /** Metres. */
  radius: number;
  /** Left out, it bursts at the height of whoever is nearest to the ground around it. */
  elevationMetres?: number;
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

/** The living creatures that a burst reaches, with their distances from its centre in metres, farthest first. */
export function caughtIn(board: Board, { centre, radius, elevationMetres, level }: Burst): [string, number][] {
  const pixelsPerMetre = board.grid.size / board.grid.metresPerCell;
  const range = radius * pixelsPerMetre + SLACK;
  const under = [...board.pieces.values()]
    .map((piece) => ({ id: piece.id, piece, body: board.pieces.get(piece.mount ?? "") ?? piece }))
    .filter(({ body }) => level === undefined || body.level === level)
    .map(({ id, piece, body }) => ({
      id,
      piece,
      height: body.elevationMetres,
      across: exposure(board, body, centre, range),
    }))
    .filter(({ piece, across }) => across <= range && piece.blocks);
  const [lowest] = under.map(({ height }) => height).sort((a, b) => Math.abs(a) - Math.abs(b));
  return under
    .map(({ id, height, across }): [string, number] => [
      id,
      Math.hypot(across, (height - (elevationMetres ?? lowest ?? 0)) * pixelsPerMetre),
    ])
    .filter(([, pixels]) => pixels <= range)
    .map(([id, pixels]): [string, number] => [id, Math.min(radius, pixels / pixelsPerMetre)])
    .sort(([, a], [, b]) => b - a);
}
