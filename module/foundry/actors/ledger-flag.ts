import type { Ledger } from "../../flow/ledger/ledger.ts";
import { isPlainObject } from "../../rules/core/paths.ts";
import { flagsOf } from "../flags.ts";

/** They are kept in a list, which an update replaces whole, where it would merge an object. */
export interface StoredLedger extends Ledger {
  /** An unlinked token inherits its base actor's flags, and a copy has those of its original. */
  owner: string;
  ruleSet: string;
}

function ownLedgers(actor: Actor.Implementation): StoredLedger[] {
  const { ledgers } = flagsOf<{ ledgers: StoredLedger[] }>(actor);
  const isOwn = (each: StoredLedger): boolean =>
    isPlainObject(each) && each.owner === actor.uuid && Array.isArray(each.steps) && isPlainObject(each.base?.state);
  return Array.isArray(ledgers) ? ledgers.filter(isOwn) : [];
}

/** Each rule set has its own. To one, what was done under another is an edit by hand. */
export function ledgerOf(actor: Actor.Implementation, ruleSet: string): Ledger | undefined {
  return ownLedgers(actor).find((each) => each.ruleSet === ruleSet);
}

/** The actor's ledgers, with this rule set's replaced. */
export function withLedger(actor: Actor.Implementation, ruleSet: string, ledger: Ledger | undefined): StoredLedger[] {
  const others = ownLedgers(actor).filter((each) => each.ruleSet !== ruleSet);
  return ledger ? [...others, { ...ledger, owner: actor.uuid, ruleSet }] : others;
}
