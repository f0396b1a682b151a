import {
  blockersNear,
  cellsOf,
  centreOf,
  clearanceOf,
  overhang,
  radiusOf,
  separation,
  SLACK,
  TOUCH,
  wallBetween,
  wallsNear,
} from "./footprint.ts";
import type { Board, Piece, Point } from "./types.ts";
import { apart, hullOf, hullToSegment, least, minus, plus, pointToSegment } from "./vector.ts";

export type Obstacle = { stoppedBy: "wall" | "edge" } | { stoppedBy: "creature"; blocker: string };
/** What keeps a piece from going straight from where it stands to a position. */
export type ObstacleTest = (position: Point) => Obstacle | undefined;

const HAIR = 0.01;

/** Whatever a piece already touches stops it only from coming nearer, so that nothing traps it. */
export function obstaclesFor(
  board: Board,
  piece: Piece,
  range: number,
  ignoring: readonly string[] = [],
): ObstacleTest {
  const { grid } = board;
  const cells = cellsOf(piece);
  const body = hullOf(cells);
  const centre = centreOf(piece);
  const outside = overhang(board, piece, piece.position);
  const walls = wallsNear(board, piece, range).map((wall) => ({ wall, gap: hullToSegment(body, wall.from, wall.to) }));
  const creatures = blockersNear(board, piece, range, ignoring)
    .map((other) => ({ other, gap: separation(grid, piece, piece.position, other) }))
    .filter(({ gap }) => gap > 0.8);

  const meetsWall = (position: Point): boolean => {
    const swept = hullOf([...cells, ...cellsOf(piece, position)]);
    return walls.some(({ wall, gap }) =>
      gap < TOUCH
        ? pointToSegment(centre, wall.from, wall.to) >= TOUCH && wallBetween([wall], centre, centreOf(piece, position))
        : hullToSegment(swept, wall.from, wall.to) < Math.min(gap, clearanceOf(grid, piece)) - HAIR,
    );
  };

  const creatureMet = (position: Point): Piece | undefined => {
    const shift = minus(position, piece.position);
    const met = creatures.filter(({ other, gap }) => {
      if (separation(grid, piece, position, other) < Math.min(gap, 1) - 1e-6) return true;
      // On the way it may brush past, as on any diagonal step, but not pass through.
      const through = (radiusOf(grid, piece) + radiusOf(grid, other)) / 2 - SLACK;
      return cellsOf(other).some((theirs) =>
        cells.some((cell) => pointToSegment(theirs, cell, plus(cell, shift)) < through),
      );
    });
    return least(met, ({ other }) => apart(centreOf(other), centreOf(piece, position)))?.other;
  };

  return (position) => {
    if (meetsWall(position)) return { stoppedBy: "wall" };
    if (overhang(board, piece, position) > outside + HAIR) return { stoppedBy: "edge" };
    const other = creatureMet(position);
    return other && { stoppedBy: "creature", blocker: other.id };
  };
}
