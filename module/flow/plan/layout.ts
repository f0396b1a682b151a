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

export function positionOf({ position, elevationMetres }: Piece, ruler: Ruler): Position {
  const elevation = elevationMetres && Number(ruler.measure(elevationMetres).distance.toFixed(4));
  return elevation ? { ...position, elevation } : position;
}

export function placed(piece: Piece, { x, y, elevation = 0 }: Position, ruler: Ruler): Piece {
  return { ...piece, position: { x, y }, elevationMetres: elevation && elevation / ruler.measure(1).distance };
}

/** The board as it would be with this token there. */
export function boardWith({ board, reader }: Layout, who: string, position: Position): Board {
  const piece = board.pieces.get(who);
  if (!piece) return board;
  return Object.create(board, { pieces: { value: new Map(board.pieces).set(who, placed(piece, position, reader)) } });
}
