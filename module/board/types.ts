export interface Point {
  x: number;
  y: number;
}

/** Pixels throughout. Rows of hexes have pointed tops, columns flat ones. */
export interface Grid {
  kind: "gridless" | "square" | "hexRows" | "hexColumns";
  /** The step between the centres of neighbouring cells. */
  size: number;
  metresPerCell: number;
}

/** A token, wherever it is put. */
export interface Piece {
  id: string;
  /** The top-left corner, which is what Foundry stores. */
  position: Point;
  width: number;
  height: number;
  /** The centre, from the corner. */
  centreOffset: Point;
  /** The centre of each cell that it covers, from the corner. */
  cellOffsets: Point[];
  /** Degrees; 0 faces south, as in Foundry. */
  rotation: number;
  /** Dead creatures, and tokens that are no creature, are in nobody's way. */
  blocks: boolean;
  /** Tokens on different levels, or far apart in height, do not meet. */
  level?: string;
  elevationMetres: number;
  /** The elevation of the ground under it. Left out: 0. */
  floorMetres?: number;
  /** It is set to fly, however low it is. */
  hasWings?: boolean;
  /** What it rides. While it sits there, the mount takes up the room for both. */
  mount?: string;
}

/** A wall that stops movement now. Open doors are left out. */
export interface Wall {
  from: Point;
  to: Point;
  /** Empty: every level. */
  levels: string[];
  /** A parapet or a window: it stops a body, but no missile. */
  seeThrough?: boolean;
}

export interface Ledge {
  /** Left out, the fall is the GM's affair. */
  depthMetres?: number;
  /** Whether the piece would fall there. A flyer would not. */
  contains(point: Point, piece: Piece): boolean;
  /** Whether the point is within its outline, at whatever height the piece is. */
  covers(point: Point, piece: Piece): boolean;
}

export interface Board {
  grid: Grid;
  bounds: { x: number; y: number; width: number; height: number };
  walls: Wall[];
  ledges: Ledge[];
  pieces: Map<string, Piece>;
  /** The nearest position at which the piece sits on the grid. It mends rounding after a move by whole cells. */
  snap(piece: Piece, position: Point): Point;
}

export interface PushEnd {
  /** The corner at which the piece ends; where it stood, if it cannot move at all. */
  position: Point;
  metres: number;
  stoppedBy?: "wall" | "creature" | "edge" | "ledge";
  /** The creature that stopped it. */
  blocker?: string;
  /** What was left of the push when a wall or a creature stopped it. */
  lostMetres?: number;
  /** After a stop at a ledge: where the piece ends if the GM sends it over, and how far down that is. */
  beyond?: Point;
  depthMetres?: number;
}
