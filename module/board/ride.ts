import { centreOf, overhang, pieceOf, TOUCH, wallBetween, wallsNear } from "./footprint.ts";
import { seatPosition } from "./landing.ts";
import type { Board, Point } from "./types.ts";
import { apart, minus, plus, pointToSegment, rounded } from "./vector.ts";

/** Where the mount has to stand for its rider to sit at `position`. */
export function mountPositionUnder(board: Board, riderId: string, mountId: string, position: Point): Point {
  const mount = pieceOf(board, mountId);
  return rounded(board.snap(mount, plus(mount.position, minus(position, seatPosition(board, riderId, mountId)))));
}

/** Whether a piece could walk along these positions. As in Foundry, it is the centre that walls stop. */
export function canWalk(board: Board, pieceId: string, path: readonly Point[]): boolean {
  const piece = pieceOf(board, pieceId);
  const start = centreOf(piece);
  const range = Math.max(0, ...path.map((position) => apart(position, piece.position)));
  const walls = wallsNear(board, piece, range).filter((wall) => pointToSegment(start, wall.from, wall.to) >= TOUCH);
  const allowed = Math.max(overhang(board, piece, piece.position), board.grid.size / 2);
  return path.every(
    (position, index) =>
      overhang(board, piece, position) <= allowed &&
      !wallBetween(walls, centreOf(piece, path[index - 1] ?? piece.position), centreOf(piece, position)),
  );
}
