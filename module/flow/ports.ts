import type { Board, Piece } from "../board/types.ts";
import type { Creature } from "../rules/engine/creature.ts";
import type { GameEvent } from "../rules/engine/event.ts";
import type { Values } from "../rules/engine/field.ts";
import type { HouseValues } from "../rules/engine/house.ts";
import type { Terrain } from "../rules/engine/play.ts";
import type { Announcement, HostRoll } from "../rules/engine/question.ts";
import type { Field } from "../rules/engine/field.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import type { Audience, Card } from "./card/card.ts";
import type { Ledger } from "./ledger/ledger.ts";
import type { Change } from "./plan/change.ts";

/** One scene as it is now. Creatures are named by token id; one that has no token, by its actor's, and has no piece. */
export interface SceneReader {
  readonly id: string;
  board(): Board;
  creature(id: string, ruleSet: RuleSet): Creature | undefined;
  /** The same for linked tokens of one actor. */
  actorKey(id: string): string | undefined;
  name(id: string): string | undefined;
  /** A distance as the scene measures it. */
  measure(metres: number): { distance: number; units: string };
  terrainAt(piece: Piece): Terrain;
  isHidden(id: string): boolean;
  ledger(id: string, ruleSet: string): Ledger | undefined;
  /** The mark of the last plan that was written to the creature's data. */
  mark(id: string): string | undefined;
}

export interface Throw {
  part: string;
  count: number;
  faces: number;
  plus?: number;
  /** Not to be shown in 3D. */
  secret?: boolean;
}

/** The dice and hooks of one step of one event. */
export interface Dice {
  roll(dice: Throw): Promise<number[]>;
  rollInHost(roll: HostRoll, secret?: boolean): Promise<{ dice: number[]; total: number }>;
  /** The values that listeners changed, or null if no footing check is to follow. */
  announce(announcement: Announcement, event: GameEvent): Values | null;
  /** Present if dice were rolled that can be shown in 3D. It resolves when they stop, or after a bounded wait. */
  show(): ((audience: Audience) => Promise<void>) | undefined;
}

export interface StoredCard {
  id: string;
  card: Card;
  audience: Audience;
}

export type CardHook = "applied" | "undone";

export interface Cards {
  get(id: string): StoredCard | undefined;
  /** The cards that wait for somebody. */
  open(): Card[];
  /** Creates or updates. The hook then fires on every client. */
  save(stored: StoredCard, hook?: CardHook): Promise<void>;
}

export interface Sender {
  isGM: boolean;
  owns(scene: string, token: string): boolean;
}

export interface Rules {
  ruleSet: RuleSet;
  house: HouseValues;
}

/** What a weapon's numbers may be. */
export interface WeaponFields {
  reach: Field;
  range: Field;
  stats: Field[];
}

export interface Ports {
  rules(id: string): Rules | undefined;
  /** The id of the rule set that the world plays. */
  activeRuleSet(): string;
  /** Undefined where there are no weapons. */
  weaponFields(ruleSet: RuleSet): WeaponFields | undefined;
  reader(scene: string): SceneReader | undefined;
  /** Makes all the writes at once, and rejects only when each has succeeded or failed. */
  write(scene: string, changes: Change[], mark: string): Promise<void>;
  dice(card: string): Dice;
  cards: Cards;
  /** Whether anybody who may see the card is to be asked for this creature. */
  isAsked(scene: string, token: string, audience: Audience): boolean;
  /** A place in the order of all events: later than any that it has given, and than `after`. */
  nextOrder(after?: number): number;
  /** For faults that no user caused. */
  report(error: unknown): void;
}

/** This client is no longer the writer. It drops its work, and the next writer takes it up from what is stored. */
export class NoLongerWriter extends Error {}
