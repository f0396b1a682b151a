// What a creature meets on a way of its own choosing: the drops and rises that it climbs, clears or stops at.
import { footholdsOf, heightOf, isFlat, isFlying, movedTo, STEP_METRES } from "./floors.ts";
import { centreOf } from "./footprint.ts";
import { type Break, breakBetween, firstBreak, narrow } from "./ledges.ts";
import type { Board, Floor, Piece, Point } from "./types.ts";
import { apart, minus, plus, rounded, times } from "./vector.ts";

/** The widest gap that a jump clears: 3 m, or 10 ft. */
const GAP_METRES = 3.05;

/** A straight part of the way. A `teleport` meets only what is at its end, and one who `passes` nothing. */
export interface Leg {
  to: Point;
  by: "walk" | "climb" | "jump" | "teleport" | "passes";
  /** Left out, they are as at the start. */
  elevationMetres?: number;
  level?: string;
}

export interface Stop {
  kind: Break | "trap";
  /** The leg on which he stops, and his corner there. */
  leg: number;
  at: Point;
  /** A step further. */
  beyond: Point;
  /** Left out, nobody has said how deep it is. */
  metres?: number;
}

export interface Route {
  stop?: Stop;
  /** Up and down together, as far as he gets. */
  climbedMetres: number;
}

interface Step extends Leg {
  leg: number;
}

const between = (from: Point, to: Point, share: number): Point => plus(from, times(minus(to, from), share));
const isUnknown = ({ ledge }: Floor): boolean => !!ledge && ledge.depthMetres === undefined;

/** A cell at a time, and half of one where there is no grid. */
function stepsOf(board: Board, piece: Piece, legs: Leg[]): Step[] {
  const { kind, size } = board.grid;
  return legs.flatMap((each, leg) => {
    const from = legs[leg - 1]?.to ?? piece.position;
    const { x, y } = minus(each.to, from);
    const length = kind === "square" ? Math.max(Math.abs(x), Math.abs(y)) : Math.hypot(x, y);
    const cells = Math.ceil((length / size) * (kind === "gridless" ? 2 : 1) - 0.05);
    const count = each.by === "teleport" ? 1 : Math.max(1, cells);
    const passed = Array.from({ length: count - 1 }, (_, index) => between(from, each.to, (index + 1) / count));
    return [...passed.map((place) => rounded(board.snap(piece, place))), each.to].map((to) => ({ ...each, to, leg }));
  });
}

interface Obstacle extends Pick<Stop, "kind" | "metres"> {
  /** A ledge or a platform makes it, and not the scene's own levels. */
  marked: boolean;
}

/** What lies between a piece and a position one step away. A stair of low steps is nothing, however steep. */
export function obstacleTo(board: Board, piece: Piece, position: Point): Obstacle | undefined {
  const [under, start, end] = [footholdsOf(board, piece), centreOf(piece), centreOf(piece, position)];
  const [from, to] = [under(start), under(end)];
  const marked = !!(from.marked ?? to.marked);
  const metres = Number(Math.abs(to.metres - from.metres).toFixed(3));
  const kind = breakBetween(from, to);
  if (kind === "drop" && to.ledge?.trap) return { kind: "trap", marked };
  if (isUnknown(from) !== isUnknown(to) && metres <= STEP_METRES)
    return { kind: isUnknown(to) ? "drop" : "rise", marked };
  // Stairs that come up in a hole have brought him as high as the floor beside it.
  if (kind === "rise" && to.metres - heightOf(board, piece) <= STEP_METRES) return undefined;
  const isSheer = kind && metres > STEP_METRES && firstBreak(board, piece, start, minus(end, start), 1);
  return isSheer ? { kind, metres, marked } : undefined;
}

/** How many of these steps a jump takes to the far side of the gap that the first is in, if it gets there. */
function leap(board: Board, piece: Piece, steps: Step[]): number | undefined {
  const under = footholdsOf(board, piece);
  const breakAt = (position: Point): Break | undefined =>
    breakBetween(under(centreOf(piece)), under(centreOf(piece, position)));
  const rim = (firm: Point, open: Point): Point =>
    between(firm, open, narrow(0, 1, (share) => breakAt(between(firm, open, share)) === "drop")[0]);
  const count = steps.findIndex(({ by, to }) => by !== "jump" || breakAt(to) !== "drop");
  const [first, last, landing] = [steps[0], steps[count - 1], steps[count]];
  if (!first || !last || landing?.by !== "jump" || breakAt(landing.to) || piece.isDown) return undefined;
  const gap = apart(rim(piece.position, first.to), rim(landing.to, last.to));
  return (gap / board.grid.size) * board.grid.metresPerCell <= GAP_METRES ? count + 1 : undefined;
}

/** With `markedOnly`, the scene's own levels and surfaces stop nobody. */
export function routeOf(board: Board, start: Piece, legs: Leg[], { markedOnly = false } = {}): Route {
  const steps = isFlat(board) ? [] : stepsOf(board, start, legs);
  let [piece, climbedMetres] = [start, 0];
  for (let index = 0; index < steps.length; index += 1) {
    const { to, by, leg, level = start.level } = steps[index] as Step;
    // Stairs between levels are the scene's business, but not the ledges on the way or the floors beyond them.
    const isStair = level !== (legs[leg - 1]?.level ?? start.level);
    // Whoever names another elevation is taken at his word, and the ruler has measured that.
    const [earlier, last, now] = [2, 1, 0].map((back) => legs[leg - back]?.elevationMetres ?? start.elevationMetres);
    if (steps[index - 1]?.leg !== leg && (now !== last || last !== earlier))
      piece = { ...piece, elevationMetres: Math.max(Number(last), Number(now)) };
    const isCarried = by === "passes" || isFlying(board, piece);
    const found = isCarried ? undefined : obstacleTo(board, piece, to);
    const met = found && (found.marked || !(markedOnly || isStair)) ? found : undefined;
    const leapt = met && met.kind !== "rise" ? leap(board, piece, steps.slice(index)) : undefined;
    if (leapt) index += leapt - 1;
    else if (met && by === "climb" && met.kind !== "trap") climbedMetres += met.metres ?? 0;
    else if (met && by !== "teleport")
      return { climbedMetres, stop: { kind: met.kind, metres: met.metres, leg, at: piece.position, beyond: to } };
    piece = movedTo(board, piece, (steps[index] as Step).to);
    if (isStair && steps[index + 1]?.leg !== leg) piece = { ...piece, level, elevationMetres: Number(now) };
  }
  return { climbedMetres };
}
