import type { ForcedMove } from "../rules/engine/consequence.ts";
import { blockersNear, cellsOf, centreOf, facingOf, overlaps, pieceOf, radiusOf, SLACK } from "./footprint.ts";
import { neighbourSteps } from "./lattice.ts";
import { deepest, inLedge, ledgesFor, narrow, stepsToLedge } from "./ledges.ts";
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

type Stop = Pick<PushEnd, "stoppedBy" | "blocker" | "beyond" | "depthMetres"> & { steps: number };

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
  const fall = planFall(course, count, clear.steps);
  const { steps, ...ending } = fall && fall.steps <= clear.steps ? fall : clear;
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

/** The stop at a brink, if the push reaches one before a wall or a creature. */
function planFall(course: Course, count: number, clearSteps: number): Stop | undefined {
  const { board, piece, step, gridless, ignoring } = course;
  const { grid } = board;
  const ledges = ledgesFor(board, piece);
  if (!ledges.length) return undefined;
  // Without cells, the brink is where the body's rim meets the ledge.
  const rim = gridless ? radiusOf(grid, piece) / grid.size : 0;
  const points = (position: Point): Point[] => [centreOf(piece, position), ...cellsOf(piece, position)];
  const sought = Math.min(count, clearSteps + 1) + rim;
  // The very end of the push is looked at too: it may lie on a corner that falls between two samples.
  const entry = Math.min(
    ...points(piece.position)
      .filter((point) => !inLedge(ledges, piece, point))
      .flatMap((point) =>
        [clearSteps, sought].map((steps) => stepsToLedge(ledges, piece, point, step, steps) ?? Infinity),
      ),
  );
  if (entry === Infinity) return undefined;

  const first = gridless ? entry + rim : Math.ceil(entry - 1e-9);
  const last = first + Math.ceil(Math.max(piece.width, piece.height) / grid.size) + 2;
  const range = (last + 1) * grid.size;
  // Those who went over earlier are below: they do not hold it back, but it must not end on them.
  const fallen = blockersNear(board, piece, range, ignoring).filter((other) => inLedge(ledges, piece, centreOf(other)));
  const open = advance(
    course,
    last,
    obstaclesFor(board, piece, range, [...ignoring, ...fallen.map(({ id }) => id)]),
  ).steps;
  if (open < entry) return undefined;

  const places: Point[] = [];
  for (let steps = Math.min(first, open); steps <= open; steps++) places.push(positionAfter(course, steps));
  const depth = (position: Point): number => points(position).filter((point) => inLedge(ledges, piece, point)).length;
  const inside = places.filter((position) => depth(position) > 0);
  const free = (inside.length ? inside : places).filter(
    (position) => !fallen.some((other) => overlaps(grid, piece, position, other)),
  );
  const beyond = least(free, (position) => -depth(position));
  const steps = gridless ? Math.max(0, entry - rim) : first - 1;
  if (!beyond) return { steps, stoppedBy: "creature" };
  // A crevice may be too narrow to lie under any of its cells.
  const crossed = ledges.filter((ledge) =>
    points(piece.position).some((point) => stepsToLedge([ledge], piece, point, step, first) !== undefined),
  );
  const under = ledges.filter((ledge) => points(beyond).some((point) => ledge.contains(point, piece)));
  return { steps, stoppedBy: "ledge", beyond, depthMetres: deepest(under.length ? under : crossed) };
}
