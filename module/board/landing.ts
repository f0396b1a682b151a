import { cellsBetween } from "./distance.ts";
import {
  blockersNear,
  cellsOf,
  centreOf,
  clearanceOf,
  facingOf,
  overhang,
  overlaps,
  pieceOf,
  SLACK,
  wallBetween,
  wallsNear,
} from "./footprint.ts";
import { latticeStep } from "./lattice.ts";
import { inLedge, ledgesFor, ledgesUnder, stepsToLedge } from "./ledges.ts";
import type { Board, Piece, Point } from "./types.ts";
import { apart, hullOf, hullToSegment, least, minus, plus, rounded, times } from "./vector.ts";

/** How far up a rider sits on a mount that he would otherwise hide, in cells. His centre stays in its cell. */
const PERCH = 0.3;

/** The rider's position on the mount's cells, as near its middle as the grid allows. */
function onTopOf({ grid }: Board, rider: Piece, mount: Piece): Point {
  const centred = minus(centreOf(mount), rider.centreOffset);
  if (grid.kind === "gridless") return centred;
  const aligned = cellsOf(mount).flatMap((cell) => cellsOf(rider, { x: 0, y: 0 }).map((offset) => minus(cell, offset)));
  // The bias settles ties the same way wherever rounding has left the mount.
  return least(aligned, (position) => apart(position, minus(centred, { x: 3, y: 6 }))) ?? centred;
}

function mended(board: Board, piece: Piece, position: Point): Point {
  const snapped = board.snap(piece, position);
  return rounded(apart(snapped, position) <= SLACK ? snapped : position);
}

/** Where a rider sits so that some of the mount still shows, and both can be clicked. */
export function seatPosition(board: Board, riderId: string, mountId: string): Point {
  const [rider, mount] = [pieceOf(board, riderId), pieceOf(board, mountId)];
  const seat = mended(board, rider, onTopOf(board, rider, mount));
  if (mount.width * mount.height > 1.3 * rider.width * rider.height) return seat;
  const covered = Math.max(0, seat.y + rider.height - mount.position.y - mount.height);
  return rounded({ x: seat.x, y: seat.y - covered - PERCH * Math.min(board.grid.size, mount.height) });
}

/** The free cell beside the mount that is farthest from `from`, or behind it if nobody struck. With none free: under it. */
export function planLanding(board: Board, riderId: string, mountId: string, from: Point | undefined): Point {
  const { grid } = board;
  const mount = pieceOf(board, mountId);
  const rider = { ...pieceOf(board, riderId), elevationMetres: mount.elevationMetres };
  const centre = centreOf(mount);
  const threat = from && apart(from, centre) > SLACK ? from : plus(centre, times(facingOf(mount), grid.size));
  const under = onTopOf(board, rider, mount);
  const span = Math.ceil((Math.max(mount.width, mount.height) + Math.max(rider.width, rider.height)) / grid.size);
  const walls = wallsNear(board, mount, (span + 1) * grid.size);
  const creatures = [mount, ...blockersNear(board, mount, (span + 1) * grid.size, [riderId])];
  const ledges = ledgesFor(board, mount);
  // One whose mount has gone over stays down there with it.
  const pits = ledgesUnder(board, mount);

  const isOpen = (position: Point): boolean => {
    if (overhang(board, rider, position) > 0 || creatures.some((other) => overlaps(grid, rider, position, other)))
      return false;
    const [end, cells] = [centreOf(rider, position), cellsOf(rider, position)];
    const start = least(cellsOf(mount), (cell) => apart(cell, end)) ?? centre;
    const steps = apart(start, end) / grid.size;
    const body = hullOf(cells);
    return (
      !wallBetween(walls, centre, start) &&
      !wallBetween(walls, start, end) &&
      walls.every((wall) => hullToSegment(body, wall.from, wall.to) >= clearanceOf(grid, rider) - SLACK) &&
      pits.every((pit) => cells.every((cell) => pit.covers(cell))) &&
      !cells.some((cell) => inLedge(ledges, rider, cell)) &&
      stepsToLedge(ledges, rider, start, times(minus(end, start), 1 / steps), steps) === undefined
    );
  };

  const origin = minus(cellsOf(mount)[0] as Point, cellsOf(rider, { x: 0, y: 0 })[0] as Point);
  const beside: Point[] = [];
  for (let i = -span; i <= span; i++) {
    for (let j = -span; j <= span; j++) {
      const position = plus(origin, latticeStep(grid, i, j));
      if (cellsBetween(grid, { ...rider, position }, mount) === 1) beside.push(rounded(board.snap(rider, position)));
    }
  }
  return (
    least(beside.filter(isOpen), (position) => -apart(centreOf(rider, position), threat)) ?? mended(board, rider, under)
  );
}
