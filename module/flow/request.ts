import type { GameEvent } from "../rules/core/event.ts";
import type { Answer } from "../rules/core/question.ts";

/** What a user asks of the writer. Nothing in it is trusted, but for the faces of dice. */
export type Request =
  | { kind: "declare"; event: GameEvent; answers: Record<string, Answer> }
  | { kind: "answer"; card: string; revision: number; run: number; answers: Record<string, Answer> }
  | { kind: "undo"; card: string }
  | { kind: "retry"; card: string }
  | { kind: "correct"; card: string; run: number; rulings: Record<string, unknown> }
  | { kind: "decide"; card: string; offer: string; accept: boolean };
