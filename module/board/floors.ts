// The one model of height. Every point has a floor, and a creature's height follows from where it stands.
// Heights are metres above elevation 0.
import type { Area, Board, Floor, LedgeArea, Level, Piece, Point } from "./types.ts";
import { least, plus } from "./vector.ts";

/** A floor that is no more than this much higher or lower is only a step. */
export const STEP_METRES = 1;
/** Elevations are stored in the scene's units, and rounded. */
const HAIR = 0.005;

type Ground = Pick<Floor, "metres" | "level">;

const FLAT: Level[] = [{ bottom: 0, top: Infinity }];
const levelsOf = ({ levels }: Board): Level[] => (levels?.length ? levels : FLAT);
const isSame = (a: number, b: number): boolean => Math.abs(a - b) < HAIR;
const middleOf = (piece: Piece): Point => plus(piece.position, piece.centreOffset);

export const isOnLevel = ({ levels }: Pick<Area, "levels">, level: string | undefined): boolean =>
  !levels?.length || level === undefined || levels.includes(level);

/** The elevation at which Foundry draws a level's map. A token below it cannot be seen. */
export function baseOf(board: Board, level: string | undefined): number {
  return levelsOf(board).find(({ id }) => id === level)?.bottom ?? 0;
}

/** The level that holds a height: its own if that does. */
function levelAt(board: Board, metres: number, own: string | undefined): string | undefined {
  const holding = levelsOf(board).filter(({ bottom, top }) => metres > bottom - HAIR && metres < top - HAIR);
  return holding.some(({ id }) => id === own) ? own : (least(holding, ({ bottom }) => -bottom)?.id ?? own);
}

/**
 * A level's bottom is a floor, unless surfaces lie there: then they say where the floor is. Around a building on the
 * ground there is earth all the same.
 */
function isSolid({ surfaces = [] }: Board, { bottom }: Level, point: Point): boolean {
  const own = surfaces.filter(({ metres }) => isSame(metres, bottom));
  return own.length === 0 || (bottom < HAIR && !own.some(({ hasHoleAt }) => hasHoleAt?.(point)));
}

/** The highest level or surface at a point that is no higher than `top`. */
function groundAt(board: Board, point: Point, top: number, own: string | undefined): Ground | undefined {
  const levels = levelsOf(board);
  const lowest = Math.min(...levels.map(({ bottom }) => bottom));
  const heights = [
    ...levels.flatMap((level) => (level.bottom === lowest || isSolid(board, level, point) ? level.bottom : [])),
    ...(board.surfaces ?? []).flatMap(({ metres, covers }) => (metres >= lowest && covers(point) ? metres : [])),
  ];
  const metres = Math.max(...heights.filter((height) => height < top + HAIR));
  return metres === -Infinity ? undefined : { metres, level: levelAt(board, metres, own) };
}

/** A ledge that lies on several levels is no second pit on the one that it leads down to. */
function endsOn(board: Board, ledge: LedgeArea, base: number): boolean {
  const { depthMetres: depth, rimMetres } = ledge;
  const leadsHere = ({ id, bottom }: Level): boolean =>
    bottom > base && isOnLevel(ledge, id) && (depth === undefined || Math.abs(bottom - depth - base) <= STEP_METRES);
  return rimMetres === undefined && levelsOf(board).some(leadsHere);
}

/** The floor at a point, for a piece that comes there from its own level and elevation. */
export function floorAt(board: Board, piece: Piece, point: Point = middleOf(piece)): Floor {
  const { level, elevationMetres } = piece;
  const base = baseOf(board, level);
  const ground = groundAt(board, point, elevationMetres + STEP_METRES, level) ?? { metres: base, level };
  const isHere = (area: Area): boolean => isOnLevel(area, level) && area.covers(point);
  const bottomOf = ({ rimMetres = base, depthMetres = 0 }: LedgeArea): number => rimMetres - depthMetres;
  // A ledge only lowers: one beside a tower is nothing to those who walk at its foot.
  const cuts = (ledge: LedgeArea): boolean =>
    ground.metres < (ledge.rimMetres ?? base) + HAIR &&
    bottomOf(ledge) < Math.max(ground.metres, elevationMetres) + HAIR &&
    !endsOn(board, ledge, base);

  const ledges = board.ledges.filter((ledge) => isHere(ledge) && cuts(ledge));
  const platforms = (board.platforms ?? []).filter(isHere);
  // Of a platform and a ledge, the smaller lies in the larger: a bridge in a chasm, a well in a terrace.
  const isOpen = (area: Area): boolean => ledges.every(({ extent = Infinity }) => (area.extent ?? 0) < extent);
  const platform = least(platforms.filter(isOpen), ({ heightMetres }) => -heightMetres);
  if (platform && base + platform.heightMetres > ground.metres - HAIR)
    return { metres: base + platform.heightMetres, level, marked: true };

  const deepest = least(ledges, bottomOf);
  const onLevelBelow = (lower: Ground): Floor =>
    floorAt(board, { ...piece, elevationMetres: lower.metres, level: lower.level }, point);
  if (!deepest) return baseOf(board, ground.level) < base ? onLevelBelow(ground) : ground;

  const { depthMetres, edge = "ask", landing = "hard", trap = false } = deepest;
  const ledge = { depthMetres, edge, landing, trap };
  const bottom = depthMetres === undefined ? -Infinity : bottomOf(deepest);
  const below = bottom < base ? groundAt(board, point, base - 2 * HAIR, level) : undefined;
  if (below && below.metres > bottom - STEP_METRES - HAIR && baseOf(board, below.level) < base)
    return { ...onLevelBelow(below), ledge, marked: true };
  return { metres: bottomOf(deepest), level, ledge, marked: true };
}

const bodyOf = (board: Board, piece: Piece): Piece =>
  (piece.mount === undefined ? undefined : board.pieces.get(piece.mount)) ?? piece;

function heightOver(board: Board, piece: Piece, floor: Floor): number {
  const { elevationMetres } = piece;
  const isAtBase = isSame(elevationMetres, baseOf(board, piece.level));
  // Foundry cannot show a token in a pit or on a platform, so there an elevation at the map's says "on the floor".
  if (isAtBase && floor.level === piece.level && (piece.landed || !piece.hasWings)) return floor.metres;
  return floor.marked ? Math.max(elevationMetres, floor.metres) : elevationMetres;
}

/** How high a piece is. A rider is as high as his mount. */
export function heightOf(board: Board, piece: Piece): number {
  const body = bodyOf(board, piece);
  return heightOver(board, body, floorAt(board, body));
}

/** How far it is from a piece down to its floor. */
export function dropBelow(board: Board, piece: Piece): number {
  const body = bodyOf(board, piece);
  const floor = floorAt(board, body);
  const metres = heightOver(board, body, floor) - floor.metres;
  return metres > HAIR ? metres : 0;
}

/** Height alone is not flight: who cannot fly stands on something unseen. */
export function isFlying(board: Board, piece: Piece): boolean {
  const body = bodyOf(board, piece);
  return body.hasWings ? !body.landed || dropBelow(board, body) > 0 : !!body.canFly && dropBelow(board, body) > 0;
}

/** The piece on the floor at a position, with the elevation and level that Foundry needs to show it there. */
export function onFloor(
  board: Board,
  piece: Piece,
  position: Point,
  floor: Floor = floorAt(board, piece, plus(position, piece.centreOffset)),
): Piece {
  const { metres, level } = floor;
  const atBase = { ...piece, position, level, elevationMetres: baseOf(board, level), landed: piece.hasWings };
  const isDerived = metres < atBase.elevationMetres || isSame(floorAt(board, atBase).metres, metres);
  return isDerived ? atBase : { ...atBase, elevationMetres: metres };
}

/** The floor as one who does not fly finds it. Something unseen that he stands on goes on until a region says otherwise. */
export function footholdAt(board: Board, piece: Piece, point: Point): Floor {
  const [here, there] = [floorAt(board, piece), floorAt(board, piece, point)];
  const height = heightOver(board, piece, here);
  if (isSame(height, here.metres) || there.metres > Math.max(height, here.metres) - HAIR) return there;
  const goesOn = !there.ledge || (here.ledge && isSame(here.metres, there.metres));
  return goesOn ? { ...here, metres: height, level: piece.level } : there;
}

/** The piece once it has come to a position without a fall: a flyer as high as it was, any other on its foothold. */
export function movedTo(board: Board, piece: Piece, position: Point): Piece {
  const moved = { ...piece, position };
  if (isFlying(board, piece)) {
    const height = heightOf(board, piece);
    return heightOf(board, moved) < height - HAIR ? { ...moved, elevationMetres: height } : moved;
  }
  const floor = footholdAt(board, piece, middleOf(moved));
  return isSame(floor.metres, floorAt(board, moved).metres) ? onFloor(board, piece, position, floor) : moved;
}
