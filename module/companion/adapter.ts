import type { Postures, Status } from "../foundry/package.ts";
import type { Body } from "../rules/core/creature.ts";
import type { Values } from "../rules/core/field.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";

export const MODULE_ID = "footing-companion";

/**
 * Makes a handler safe to run inside the game system's own code. It runs only while its adapter serves the world, and
 * returns nothing, so it cannot veto. A Refusal is shown to the user; any other error switches the adapter off.
 */
export type Guard = <Args extends unknown[]>(handler: (...args: Args) => unknown) => (...args: Args) => void;

/** All that the module knows of one game system. */
export interface Adapter {
  /** The game system's id. In a world of any other, the adapter is ignored. */
  system: string;
  /** With its actions and house rules. `impactTable` and `guestRules` make one. */
  rules: RuleSet;
  /** The statuses that its rules can cause, beside prone and one knee. Those that the game system lacks are added. */
  statuses?: Status[];
  /** The game system's own id for a status, such as `{ kneeling: "kneel" }`. */
  statusIds?: Partial<Record<Status, string>>;
  /** For a game system in which a posture takes more than toggling a status. */
  postures?: Postures;
  /** The actor types that are known to have no footing to lose. */
  lifeless?: string[];
  /** Undefined where the actor's data is not as expected. */
  read(actor: Actor.Implementation): { stats: object; body?: Partial<Body> } | undefined;
  /** Left out: whether a player owns it. */
  isPlayerCharacter?(actor: Actor.Implementation): boolean;
  /** Makes the roll of a part that has a `hostRoll`, with no dialog and no message. Undefined if it was called off. */
  roll?(actor: Actor.Implementation, values: Values): Promise<Roll | undefined>;
  /** Hooks on to the game system's damage. Called in `init`. */
  listen?(guard: Guard): void;
}
