import type { Ledger } from "../../flow/ledger/ledger.ts";
import { isPlainObject } from "../../rules/util/paths.ts";
import { removal } from "../compat.ts";
import { flagsOf, type Update } from "../flags.ts";
import { entriesFor, type Parsed, readLedger, type StoredLedger } from "./stored-ledger.ts";

interface LedgerFlags {
  /** By owner: an unlinked token inherits its base actor's flags, and a copy has those of its original. */
  ledger: Record<string, StoredLedger>;
}

const ownerKey = ({ uuid }: Actor.Implementation): string => uuid.replaceAll(".", "-");
const storedOn = (actor: Actor.Implementation): StoredLedger | undefined =>
  flagsOf<LedgerFlags>(actor).ledger?.[ownerKey(actor)];

/** By owner. */
const parsed = new Map<string, Parsed>();
const read = new WeakMap<StoredLedger, Ledger | undefined>();

export function ledgerOf(actor: Actor.Implementation): Ledger | undefined {
  const [owner, stored] = [ownerKey(actor), storedOn(actor)];
  if (!isPlainObject(stored)) return undefined;
  if (!parsed.has(owner)) parsed.set(owner, new Map());
  if (!read.has(stored)) read.set(stored, readLedger(stored, parsed.get(owner)));
  return read.get(stored);
}

/** The flags for an update. A ledger that begins anew clears away a spoilt one, and those that were copied. */
export function ledgerUpdate(actor: Actor.Implementation, write: Parameters<typeof entriesFor>[1]): Update {
  const [owner, sound] = [ownerKey(actor), ledgerOf(actor) && storedOn(actor)];
  const { ledger: stale = {} } = sound ? {} : flagsOf<LedgerFlags>(actor.token?._source.delta ?? actor._source);
  const spoilt = Object.keys(stale[owner] ?? {}).map((key) => [key, null] as const);
  const entries = { ...Object.fromEntries(spoilt), ...entriesFor(sound ?? {}, write, parsed.get(owner)) };
  const own = Object.entries(entries).map(([key, json]) => (json === null ? removal(key) : { [key]: json }));
  const copies = Object.keys(stale).filter((key) => key !== owner);
  return { ledger: Object.assign({ [owner]: Object.assign({}, ...own) }, ...copies.map(removal)) };
}
