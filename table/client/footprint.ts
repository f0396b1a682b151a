/** The ground that a token covers, given its width and height in cells. */
import type { Grid, Point } from "./grid.ts";

export interface Size {
  width: number;
  height: number;
}

export function pixelSize(grid: Grid, { width, height }: Size): Size {
  const packed = (cells: number): number => (grid.isHexagonal && cells > 1 ? 0.75 * cells + 0.25 : cells);
  return {
    width: (grid.columns ? packed(width) : width) * grid.sizeX,
    height: (grid.columns ? height : packed(height)) * grid.sizeY,
  };
}

/** The centres of its cells, from its top-left corner. On hexes a large token's lines shorten away from the middle. */
export function cellCentres(grid: Grid, size: Size): Point[] {
  const box = pixelSize(grid, size);
  if (size.width <= 1 && size.height <= 1) return [{ x: box.width / 2, y: box.height / 2 }];
  const [long, lines] = (grid.columns ? [size.height, size.width] : [size.width, size.height]).map(Math.ceil);
  const centres: Point[] = [];
  for (let line = 0; line < Number(lines); line++) {
    const missing = grid.isHexagonal ? Math.abs(line - Math.floor((Number(lines) - 1) / 2)) : 0;
    const across = grid.isHexagonal ? (0.75 * line + 0.5) * Math.max(grid.sizeX, grid.sizeY) : (line + 0.5) * grid.size;
    for (let place = 0; place < Number(long) - missing; place++) {
      const along = (place + 0.5 + missing / 2) * grid.size;
      centres.push(grid.columns ? { x: across, y: along } : { x: along, y: across });
    }
  }
  return centres;
}

/** From its top-left corner to its centre, which on hexes is the centroid of its cells. */
export function centreOffset(grid: Grid, size: Size): Point {
  if (!grid.isHexagonal) return { x: (size.width * grid.size) / 2, y: (size.height * grid.size) / 2 };
  const centres = cellCentres(grid, size);
  const mean = (axis: keyof Point): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  return { x: mean("x"), y: mean("y") };
}

export function snapCorner(grid: Grid, { x, y, ...size }: Point & Size): Point {
  if (grid.isGridless) return { x, y };
  if (grid.isSquare) {
    const step = Number.isInteger(size.width) && Number.isInteger(size.height) ? grid.size : grid.size / 2;
    return { x: Math.round(x / step) * step + 0, y: Math.round(y / step) * step + 0 };
  }
  const [first = { x: 0, y: 0 }] = cellCentres(grid, size);
  const centre = grid.getCenterPoint({ x: x + first.x, y: y + first.y });
  return { x: centre.x - first.x, y: centre.y - first.y };
}
