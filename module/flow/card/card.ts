import type { Consequence } from "../../rules/core/consequence.ts";
import type { Saddle } from "../../rules/core/creature.ts";
import type { GameEvent, Point } from "../../rules/core/event.ts";
import type { Values } from "../../rules/core/field.ts";
import type { Headline, Note } from "../../rules/core/play.ts";
import type { Question } from "../../rules/core/question.ts";
import type { Transcript } from "../../rules/core/replay.ts";
import type { Text } from "../../rules/core/text.ts";

export const CARD_FORMAT = 1;

/** One planned difference, in absolute values. `who` is a token id. */
export type Change = { who: string } & (
  | {
      kind: "data";
      /** From the root of the actor's Footing data. */
      path: string;
      from: unknown;
      to: unknown;
      /** Undone by taking off the difference, not by putting the old value back. */
      relative?: boolean;
      perRound?: boolean;
      /** Undo gives back no more than this. */
      max?: number;
      /** How much of the difference was made good before a later event, and is not to be given back again. */
      healed?: number;
    }
  | { kind: "posture"; from: string; to: string }
  | { kind: "condition"; condition: string; from: boolean; to: boolean }
  | {
      kind: "position";
      from: Point;
      to: Point;
      /** Shown as a slide, where other moves are instant. */
      pushed?: boolean;
      /** It shared its place with another token before, so it may go back there. */
      crowded?: boolean;
    }
  | { kind: "saddle"; from: Saddle | null; to: Saddle | null }
);

/** Changes that wait for the GM's word: a fall over a ledge, or putting back what has changed since. */
export interface Offer {
  id: string;
  kind: "ledge" | "conflict";
  run: number;
  text: Text;
  changes: Change[];
}

/** The beginning of an event, or its course for one target. */
export interface Run {
  /** Left out on the beginning. */
  target?: string;
  transcript: Transcript;
  /** The GM's corrections, by field id. */
  rulings?: Values;
  notes: Note[];
  headline?: Headline;
  /** What it waits for. */
  question?: Question;
  /** What the board made of it, such as a push that a wall stopped. */
  results?: Text[];
  /** Present once it is settled. */
  changes?: Change[];
  settled?: Settled;
  /** Present while a correction waits for a roll, in place of `changes`. */
  former?: Former;
  /** Results that later events may have started from, and that a correction has replaced. */
  superseded?: Superseded[];
}

export interface Superseded {
  /** When it was replaced, in the order of all events. */
  at: number;
  /** From the new result to the replaced one. */
  change: Change;
}

/** A run's result before a correction. It stands until the new one is known. */
export interface Former {
  consequences: Consequence[];
  changes: Change[];
  results?: Text[];
}

export interface Settled {
  /** Its place in the order of all events. */
  order: number;
  /** By token: which renewal of its points it was living on. */
  rounds: Record<string, string>;
  /** Where its subject stood before it. */
  from?: Point;
}

export type CardState =
  /** Somebody has a question to answer, or dice are still rolling. */
  | "waiting"
  | "applied"
  | "undone"
  /** Called off before it was settled; `notice` says why. */
  | "cancelled"
  /** A write failed and the rest were taken back. */
  | "rolledBack";

export interface Audience {
  /** User ids; empty for everyone. */
  whisper: string[];
  blind: boolean;
}

/** The record behind a chat card, kept in `flags[packageId].card`. Only the writer changes it. */
export interface Card {
  format: number;
  event: GameEvent;
  state: CardState;
  /** Goes up with each correction, so that an answer to an earlier version is not taken for a new one. */
  revision: number;
  /** When it was last planned or undone, in the order of all events. */
  touched?: number;
  /** The beginning first, then one per target. */
  runs: Run[];
  /** Token names as they were, for a card that outlives its tokens. */
  names: Record<string, string>;
  /** Tokens that were hidden: players get no name, picture or weapon for them. */
  hidden?: string[];
  offers?: Offer[];
  /** Something about the card as a whole: why it was cancelled, that it was finished after an interruption. */
  notice?: Text;
  /** The GM's latest requests, so that none is carried out twice. */
  taken: string[];
  /** Present only while the writer applies it. */
  pending?: Pending | null;
}

/** The runs with their indexes, as they were settled; those that still wait come last. */
export function inOrder({ runs }: Card): [number, Run][] {
  const orderOf = ({ settled }: Run): number => settled?.order ?? Number.MAX_SAFE_INTEGER;
  return [...runs.entries()].sort(([, a], [, b]) => orderOf(a) - orderOf(b));
}

/** Whether a roll would give away a hidden victim or rider. The one who acts is known to be there. */
export function revealsHidden(card: Card, run: number, { who }: Question, isHidden: (id: string) => boolean): boolean {
  return [who, card.runs[run]?.target].some((id) => id !== undefined && id !== card.event.actor && isHidden(id));
}

/** What a run has done to the scene so far. */
export function changesOf({ changes, former }: Run): Change[] {
  return changes ?? former?.changes ?? [];
}

/** Writes that are planned and stored, but perhaps not all made. */
export interface Pending {
  mark: string;
  writes: Change[];
  /** The card to go back to if they fail. */
  fallback: Card;
}
