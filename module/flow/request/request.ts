import type { GameEvent } from "../../rules/engine/event.ts";
import type { Answer } from "../../rules/engine/question.ts";
import type { AtBrink } from "../../rules/engine/transcript.ts";
import { type Card, isUndone } from "../card/card.ts";

/** An event, with the opening roll of whoever declares it. */
export interface Declared {
  event: GameEvent;
  answers: Record<string, Answer>;
}

/** What a user asks of the writer. Nothing in it is trusted, but for the faces of dice. */
export type Request =
  | { kind: "declare"; event: GameEvent; answers: Record<string, Answer>; others?: Declared[] }
  | {
      kind: "answer";
      card: string;
      revision: number;
      run: number;
      asked?: number;
      answers: Record<string, Answer>;
      /** It stands for every attack of the card on the same creature. */
      forAll?: boolean;
    }
  | { kind: "undo"; card: string }
  | { kind: "retry"; card: string }
  | { kind: "correct"; card: string; run: number; rulings: Record<string, unknown> }
  | { kind: "decide"; card: string; offer: string; accept: AtBrink };

/** A declaration's card has the request's id backwards, so each is found from the other and neither is made twice. */
export function twinId(id: string): string {
  return id.split("").reverse().join("");
}

export function cardIdOf(id: string, request: Request): string {
  return request.kind === "declare" ? twinId(id) : request.card;
}

/** Whether the request still has anything to do. The first answer stands, and a second Undo finds nothing. */
export function isOpen(id: string, request: Request, card: Card | undefined): boolean {
  if (request.kind === "declare") return card === undefined;
  if (!card || card.taken.includes(id)) return false;
  switch (request.kind) {
    case "answer": {
      const parts = card.runs[request.run]?.question?.parts ?? [];
      return (
        card.state === "waiting" &&
        card.revision === request.revision &&
        parts.some(({ id }) => id in Object(request.answers))
      );
    }
    case "undo":
      return !isUndone(card);
    case "retry":
      return card.state === "rolledBack" || card.state === "held";
    case "decide":
      return card.offers?.some((offer) => offer.id === request.offer) ?? false;
    default:
      return request.kind === "correct";
  }
}
