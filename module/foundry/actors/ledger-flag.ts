import type { Ledger } from "../../flow/ledger/ledger.ts";
import { flagsOf } from "../flags.ts";

/** They are kept in a list, which an update replaces whole, where it would merge an object. */
export interface StoredLedger {
  /** An unlinked token inherits its base actor's flags, and a copy has those of its original. */
  owner: string;
  ruleSet: string;
  /** As text, so that no client has to copy and compare its parts at each update of the actor. */
  json: string;
}

function ownLedgers(actor: Actor.Implementation): StoredLedger[] {
  const { ledgers } = flagsOf<{ ledgers: (StoredLedger | null)[] }>(actor);
  return Array.isArray(ledgers) ? ledgers.filter((each): each is StoredLedger => each?.owner === actor.uuid) : [];
}

/** Each rule set has its own. To one, what was done under another is an edit by hand. */
export function ledgerOf(actor: Actor.Implementation, ruleSet: string): Ledger | undefined {
  const { json = "null" } = ownLedgers(actor).find((each) => each.ruleSet === ruleSet) ?? {};
  try {
    const ledger: Ledger | null = JSON.parse(json);
    return ledger?.base.state && Array.isArray(ledger.steps) ? ledger : undefined;
  } catch {
    // An actor's owner can edit its flags. A spoilt ledger counts as lost, and Undo asks.
    return undefined;
  }
}

/** The actor's ledgers, with this rule set's replaced. */
export function withLedger(actor: Actor.Implementation, ruleSet: string, ledger: Ledger | undefined): StoredLedger[] {
  const others = ownLedgers(actor).filter((each) => each.ruleSet !== ruleSet);
  return ledger ? [...others, { owner: actor.uuid, ruleSet, json: JSON.stringify(ledger) }] : others;
}
