// The scene as the planning of moves needs it. A piece has its height in metres, and a place has it as Foundry does.
import type { Board, Piece, Point } from "../../board/types.ts";
import type { Creature, Position } from "../../rules/engine/creature.ts";
import type { SceneReader } from "../ports.ts";

type Ruler = Pick<SceneReader, "measure">;

/** How another target of the same event stands: it has been pushed by it, or that is still to be settled. */
export type Progress = "moving" | "undecided" | undefined;

export interface Layout {
  readonly board: Board;
  readonly reader: Pick<SceneReader, "measure" | "isHidden">;
  readonly origin: Point | undefined;
  readonly progressOf?: (id: string) => Progress;
  creature(id: string): Creature | undefined;
}

/** The id that v14 gives a scene's first level. A place leaves it out, and so is the same on v13 and v14. */
export const FIRST_LEVEL = "defaultLevel0000";

export function positionOf({ position, elevationMetres, level = FIRST_LEVEL, landed }: Piece, ruler: Ruler): Position {
  const elevation = elevationMetres && Number(ruler.measure(elevationMetres).distance.toFixed(4));
  return {
    ...position,
    ...(elevation !== 0 && { elevation }),
    ...(level !== FIRST_LEVEL && { level }),
    ...(landed && { landed }),
  };
}

export function placed(piece: Piece, { x, y, elevation = 0, level, landed }: Position, ruler: Ruler): Piece {
  const elevationMetres = elevation && elevation / ruler.measure(1).distance;
  return { ...piece, position: { x, y }, elevationMetres, level: level ?? (piece.level && FIRST_LEVEL), landed };
}

/** The board as it would be with this token there. */
export function boardWith({ board, reader }: Layout, who: string, position: Position): Board {
  const piece = board.pieces.get(who);
  if (!piece) return board;
  return Object.create(board, {
    pieces: { value: new Map(board.pieces).set(who, { ...placed(piece, position, reader), mount: undefined }) },
  });
}
