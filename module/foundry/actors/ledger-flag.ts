import { inOrder, type Ledger, type Step } from "../../flow/ledger/ledger.ts";
import type { LedgerWrite } from "../../flow/plan/plan.ts";
import { isPlainObject } from "../../rules/util/paths.ts";
import { removal } from "../compat.ts";
import { flagsOf, type Update } from "../flags.ts";

/**
 * By step id, and `start` for what comes before the first. An update merges, so it has to hold only what is new. Each
 * is text, which Foundry neither merges nor splits at dots.
 */
type StoredLedger = Record<string, string>;

interface LedgerFlags {
  /** By owner: an unlinked token inherits its base actor's flags, and a copy has those of its original. */
  ledger: Record<string, StoredLedger>;
}

const ownerKey = ({ uuid }: Actor.Implementation): string => uuid.replaceAll(".", "-");

/** By owner, then by text. The fold knows again what it has seen, if it is the same object. */
const parsed = new Map<string, Map<string, unknown>>();
const read = new WeakMap<StoredLedger, Ledger | undefined>();

function parse(owner: string, { start = "null", ...steps }: StoredLedger): Ledger | undefined {
  const [known, kept] = [parsed.get(owner), new Map<string, unknown>()];
  const entry = (json: string): unknown => kept.set(json, known?.get(json) ?? JSON.parse(json)).get(json);
  try {
    const { base, since } = entry(start) as Ledger;
    const list = Object.values(steps).map(entry) as Step[];
    parsed.set(owner, kept);
    const isSound = isPlainObject(base.stats) && list.every(({ operations }) => Array.isArray(operations));
    return isSound ? { base, since, steps: inOrder(list) } : undefined;
  } catch {
    // An actor's owner can edit its flags. A spoilt ledger counts as lost.
    return undefined;
  }
}

export function ledgerOf(actor: Actor.Implementation): Ledger | undefined {
  const owner = ownerKey(actor);
  const stored = flagsOf<LedgerFlags>(actor).ledger?.[owner];
  if (!isPlainObject(stored)) return undefined;
  if (!read.has(stored)) read.set(stored, parse(owner, stored));
  return read.get(stored);
}

/** The flags for an update. A ledger that begins anew clears away a spoilt one, and those that were copied. */
export function ledgerUpdate(
  actor: Actor.Implementation,
  { start, add, remove }: Omit<LedgerWrite, "who" | "kind">,
): Update {
  const owner = ownerKey(actor);
  const written = Object.fromEntries(add.map((step) => [step.id, JSON.stringify(step)]));
  if (start) written.start = JSON.stringify(start);
  const { ledger: stale = {} } = ledgerOf(actor)
    ? {}
    : flagsOf<LedgerFlags>(actor.token?._source.delta ?? actor._source);
  const gone = [...remove, ...Object.keys(stale[owner] ?? {})].filter((id) => !(id in written));
  const copies = Object.keys(stale).filter((key) => key !== owner);
  return { ledger: Object.assign({ [owner]: Object.assign(written, ...gone.map(removal)) }, ...copies.map(removal)) };
}
