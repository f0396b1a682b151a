import { offerClass, offerFields, refuseUnknown } from "./surface.ts";

export interface Point {
  x: number;
  y: number;
}
/** Row and column. */
export interface Offset {
  i: number;
  j: number;
}
export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals?: number;
}
type Coordinates = Point | Offset;

/** What so many diagonal steps cost, under each of `CONST.GRID_DIAGONALS`. */
const DIAGONAL_COSTS: ((steps: number) => number)[] = [
  (steps) => steps,
  (steps) => steps * Math.SQRT2,
  (steps) => steps * 1.5,
  (steps) => steps * 2,
  (steps) => Math.floor(steps * 1.5),
  (steps) => Math.ceil(steps * 1.5),
  (steps) => steps * 2,
];

/** Gridless, square, or one of the four hexagonal grids. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly distance: number;
  readonly units: string;
  readonly diagonals: number;
  readonly columns: boolean | undefined;
  readonly even: boolean | undefined;

  constructor({ type, size, distance, units, diagonals = 0 }: GridData) {
    const long = type > 1 ? (size * 2) / Math.sqrt(3) : size;
    this.type = type;
    this.size = size;
    this.distance = distance;
    this.units = units;
    this.diagonals = diagonals;
    this.columns = type > 1 ? type > 3 : undefined;
    this.even = type > 1 ? type % 2 === 1 : undefined;
    this.sizeX = this.columns ? long : size;
    this.sizeY = this.columns ? size : long;
    offerFields(this);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  get isHexagonal(): boolean {
    return this.type > 1;
  }

  /** How far along a hexagonal row or column its cells are shifted, in cells. */
  #shift(line: number): number {
    return (Math.abs(line) % 2 === 1) === this.even ? 0 : 0.5;
  }

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    if (this.isGridless) return { i: Math.floor(at.y), j: Math.floor(at.x) };
    if (this.isSquare) return { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
    const [along, across, long] = this.columns ? [at.y, at.x, this.sizeX] : [at.x, at.y, this.sizeY];
    const first = Math.floor((across / long - 0.5) / 0.75);
    const [a, b] = [first, first + 1].map((line) => {
      const place = Math.round(along / this.size - this.#shift(line)) + 0;
      return this.columns ? { i: place, j: line } : { i: line, j: place };
    }) as [Offset, Offset];
    return between(this.getCenterPoint(a), at) <= between(this.getCenterPoint(b), at) ? a : b;
  }

  getCenterPoint(at: Coordinates): Point {
    if (this.isGridless) return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
    const { i, j } = this.getOffset(at);
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    if (this.columns) return { x: (0.75 * j + 0.5) * this.sizeX, y: (i + this.#shift(j)) * this.size };
    return { x: (j + this.#shift(i)) * this.size, y: (0.75 * i + 0.5) * this.sizeY };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(at: Coordinates): Point[] {
    if (this.isGridless) return [];
    const { x, y } = this.getCenterPoint(at);
    const corners = this.isSquare ? 4 : 6;
    const radius = this.size / 2 / Math.cos(Math.PI / corners);
    return Array.from({ length: corners }, (_, corner) => {
      const angle = ((corner * 2 + (this.columns ? 0 : 1)) * Math.PI) / corners;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  getAdjacentOffsets(at: Coordinates): Offset[] {
    const { i, j } = this.getOffset(at);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));
    return around.filter((other) => this.testAdjacency({ i, j }, other));
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this.#spaces(a, b) === 1;
  }

  #spaces(from: Coordinates, to: Coordinates): number {
    if (this.isGridless) return 0;
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [dx, dy] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    if (this.isSquare) return Math.round(this.diagonals === 6 ? dx + dy : Math.max(dx, dy));
    const [along, lines] = this.columns ? [dy, (dx * 2) / Math.sqrt(3)] : [dx, (dy * 2) / Math.sqrt(3)];
    return Math.round(lines + Math.max(0, along - lines / 2));
  }

  getDirectPath(waypoints: Coordinates[]): Offset[] {
    return waypoints.flatMap((to, index) => {
      const from = waypoints[index - 1];
      if (!from || this.isGridless) return [this.getOffset(to)];
      const [a, b, steps] = [this.getCenterPoint(from), this.getCenterPoint(to), this.#spaces(from, to)];
      return Array.from({ length: steps }, (_, step) => this.getOffset(partWay(a, b, (step + 1) / steps)));
    });
  }

  measurePath(waypoints: Coordinates[]): { distance: number; spaces: number; cost: number; diagonals: number } {
    let [cells, spaces, diagonals] = [0, 0, 0];
    waypoints.forEach((to, index) => {
      const from = waypoints[index - 1];
      if (!from) return;
      const [a, b] = [from, to].map((at) => ("i" in at ? this.getCenterPoint(at) : at)) as [Point, Point];
      const [dx, dy] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
      spaces += this.#spaces(from, to);
      if (this.isSquare) diagonals += Math.min(dx, dy);
      if (this.isGridless) cells += Math.hypot(dx, dy);
      else cells += this.isSquare ? Math.abs(dx - dy) : this.#spaces(from, to);
    });
    const distance = (cells + (DIAGONAL_COSTS[this.diagonals]?.(diagonals) ?? 0)) * this.distance;
    return { distance, spaces, cost: distance, diagonals };
  }
}
offerClass("BaseGrid", Grid);
refuseUnknown(Grid);

export function between(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function partWay(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
