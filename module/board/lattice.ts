import type { Grid, Point } from "./types.ts";
import { lengthOf } from "./vector.ts";

const ROW = Math.sqrt(3) / 2;
const SQUARE_STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
const HEX_STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

export function isHexagonal(grid: Grid): boolean {
  return grid.kind === "hexRows" || grid.kind === "hexColumns";
}

/** A move by whole cells along the grid's two axes. It keeps a token aligned wherever the grid begins. */
export function latticeStep({ kind, size }: Grid, i: number, j: number): Point {
  if (kind === "hexRows") return { x: (i + j / 2) * size, y: j * ROW * size };
  if (kind === "hexColumns") return { x: j * ROW * size, y: (i + j / 2) * size };
  return { x: i * size, y: j * size };
}

export function neighbourSteps(grid: Grid): Point[] {
  return (isHexagonal(grid) ? HEX_STEPS : SQUARE_STEPS).map(([i, j]) => latticeStep(grid, i, j));
}

/** How many steps from cell to cell an offset comes to, fractions included. */
export function stepsIn({ kind, size }: Grid, offset: Point): number {
  if (kind === "gridless") return lengthOf(offset) / size;
  if (kind === "square") return Math.max(Math.abs(offset.x), Math.abs(offset.y)) / size;
  const [along, across] = kind === "hexRows" ? [offset.x, offset.y] : [offset.y, offset.x];
  const rows = Math.abs(across) / ROW;
  return Math.max(rows, Math.abs(along) + rows / 2) / size;
}
