import type { ForcedMove } from "../rules/engine/consequence.ts";
import { isFlat } from "./floors.ts";
import { blockersNear, cellsOf, centreOf, facingOf, pieceOf, radiusOf, SLACK } from "./footprint.ts";
import { neighbourSteps } from "./lattice.ts";
import { bearingOf, breakBetween, type Crossing, firstBreak, narrow } from "./ledges.ts";
import { type ObstacleTest, obstaclesFor } from "./obstacles.ts";
import type { Board, Piece, Point, PushEnd } from "./types.ts";
import { apart, dot, least, lengthOf, minus, plus, rounded, times } from "./vector.ts";

/** A piece and the line along which it is pushed. Lengths are counted in steps of one cell. */
interface Course {
  board: Board;
  piece: Piece;
  step: Point;
  gridless: boolean;
  ignoring: readonly string[];
}

type Stop = Pick<PushEnd, "stoppedBy" | "blocker" | "beyond" | "depthMetres" | "ledge"> & { steps: number };

/** Where it ends: by whole cells on a grid, and short of whatever is in the way. The pieces that it is `ignoring` are not. */
export function planPush(board: Board, pieceId: string, move: ForcedMove, ignoring: readonly string[] = []): PushEnd {
  const { metres, cells } = move;
  const { grid, bounds } = board;
  const piece = pieceOf(board, pieceId);
  const gridless = grid.kind === "gridless";
  const wanted = cells === undefined || gridless ? metres / grid.metresPerCell : cells;
  if (!(wanted > 0)) return { position: piece.position, metres: 0 };

  const course: Course = { board, piece, step: stepOf(board, piece, move), gridless, ignoring };
  const longest = Math.ceil((2 * (bounds.width + bounds.height)) / grid.size);
  const count = Math.min(longest, gridless ? wanted : Math.max(1, Math.round(wanted + 1e-9)));
  const clear = advance(course, count, obstaclesFor(board, piece, (count + 1) * grid.size, ignoring));
  const sheer = planBreak(course, count, clear.steps);
  const { steps, ...ending } = sheer && sheer.steps <= clear.steps ? sheer : clear;
  const inMetres = (length: number): number => Number((length * grid.metresPerCell).toFixed(3));
  const lostMetres = ending.stoppedBy === "wall" || ending.blocker ? inMetres(count - steps) : undefined;
  return { position: positionAfter(course, steps), metres: inMetres(steps), lostMetres, ...ending };
}

/** One cell in the move's direction. */
function stepOf({ grid }: Board, piece: Piece, { from }: ForcedMove): Point {
  const centre = centreOf(piece);
  const away = from && apart(from, centre) > SLACK ? minus(centre, from) : times(facingOf(piece), -1);
  if (grid.kind === "gridless") return times(away, grid.size / lengthOf(away));
  return least(neighbourSteps(grid), (step) => -dot(step, away) / lengthOf(step)) as Point;
}

function exactlyAfter({ piece, step }: Course, steps: number): Point {
  return plus(piece.position, times(step, steps));
}

function positionAfter(course: Course, steps: number): Point {
  if (steps === 0) return course.piece.position;
  const exact = exactlyAfter(course, steps);
  const snapped = course.gridless ? exact : course.board.snap(course.piece, exact);
  // A token that stood off the grid stays so: snapping it could carry it through a wall.
  return rounded(apart(snapped, exact) <= SLACK ? snapped : exact);
}

function advance(course: Course, count: number, obstacleAt: ObstacleTest): Stop {
  const stride = course.gridless ? 0.25 : 1;
  for (let steps = 0; steps < count; steps += stride) {
    const next = Math.min(count, steps + stride);
    const obstacle = obstacleAt(exactlyAfter(course, next));
    if (!obstacle) continue;
    if (!course.gridless) return { steps, ...obstacle };
    const [free, blocked] = narrow(steps, next, (value) => obstacleAt(exactlyAfter(course, value)) !== undefined);
    const first = obstacleAt(exactlyAfter(course, blocked)) ?? obstacle;
    return { steps: free * course.board.grid.size < SLACK ? 0 : free, ...first };
  }
  return { steps: count };
}

const pointsOf = (piece: Piece, position: Point): Point[] => [centreOf(piece, position), ...cellsOf(piece, position)];

/** The stop at a brink or below a higher floor, if the push reaches one before a wall or a creature. */
function planBreak(course: Course, count: number, clearSteps: number): Stop | undefined {
  const { board, piece, step, gridless } = course;
  if (isFlat(board)) return undefined;
  // Without cells, it stops where the body's rim meets the break.
  const rim = gridless ? radiusOf(board.grid, piece) / board.grid.size : 0;
  const sought = Math.min(count, clearSteps + 1) + rim;
  const under = bearingOf(board, piece);
  const own = under(centreOf(piece));
  // The very end of the push is looked at too: it may lie on a corner that falls between two samples.
  const crossings = pointsOf(piece, piece.position)
    .filter((point) => !breakBetween(own, under(point)))
    .flatMap((point) => [clearSteps, sought].flatMap((steps) => firstBreak(board, piece, point, step, steps) ?? []));
  const crossing = least(crossings, ({ steps }) => steps);
  if (!crossing) return undefined;
  const steps = gridless ? Math.max(0, crossing.steps - rim) : Math.ceil(crossing.steps - 1e-9) - 1;
  const stop = { steps: gridless && steps * board.grid.size < SLACK ? 0 : steps };
  if (crossing.kind === "rise") return { ...stop, stoppedBy: "wall" };
  const fall = planFall(course, crossing, gridless ? crossing.steps + rim : steps + 1);
  return fall && { ...stop, stoppedBy: "ledge", ...fall };
}

/** Where the piece comes down, `first` steps on or a little farther. Nothing if a wall keeps it from the brink. */
function planFall(course: Course, crossing: Crossing, first: number): Omit<Stop, "steps"> | undefined {
  const { board, piece, ignoring } = course;
  const { size } = board.grid;
  const under = bearingOf(board, piece);
  const breakAt = (point: Point): string | undefined => breakBetween(crossing.from, under(point));
  const last = first + Math.ceil(Math.max(piece.width, piece.height) / size) + 2;
  const range = (last + 1) * size;
  // Those who went over earlier are below, and do not hold it back.
  const fallen = blockersNear(board, piece, range).filter((other) => breakAt(centreOf(other)) === "drop");
  const obstacles = obstaclesFor(board, piece, range, [...ignoring, ...fallen.map(({ id }) => id)]);
  const open = advance(course, last, obstacles).steps;
  if (open < crossing.steps) return undefined;

  const places: Point[] = [];
  for (let steps = Math.min(first, open); steps <= open; steps++) {
    const position = positionAfter(course, steps);
    if (breakAt(centreOf(piece, position)) === "rise") break;
    places.push(position);
  }
  const isDown = (position: Point): boolean => breakAt(centreOf(piece, position)) === "drop";
  const pointsDown = (position: Point): number =>
    pointsOf(piece, position).filter((point) => breakAt(point) === "drop").length;
  const beyond = least(places.some(isDown) ? places.filter(isDown) : places, (position) => -pointsDown(position));
  if (!beyond) return { stoppedBy: "wall" };
  // A crevice may be too narrow to lie under the middle of any cell.
  const { metres, level, ledge } = isDown(beyond) ? under(centreOf(piece, beyond)) : crossing.to;
  const isUnknown = ledge && ledge.depthMetres === undefined && level === piece.level;
  return { beyond, ledge, depthMetres: isUnknown ? undefined : crossing.from.metres - metres };
}
