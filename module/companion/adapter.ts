import type { Body } from "../rules/core/creature.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";
import type { Status } from "../foundry/package.ts";

export const MODULE_ID = "footing-companion";

/** All that the module knows of one game system. */
export interface Adapter {
  rules: RuleSet;
  /** The statuses that its rules can cause, beside prone and one knee. */
  statuses?: Status[];
  /** The actor types that are known to have no footing to lose. */
  lifeless?: string[];
  /** Undefined where the actor's data is not as expected. */
  read(actor: Actor.Implementation): { stats: object; body?: Partial<Body> } | undefined;
  isPlayerCharacter(actor: Actor.Implementation): boolean;
  /** Hooks on to the game system's damage. Called in `init`. */
  listen?(): void;
}
