// A ledger as flags. An update merges, so it has to hold only what is new. Each entry is text, which Foundry neither
// merges nor splits at dots.
import { inOrder, type Ledger, type Step } from "../../flow/ledger/ledger.ts";
import type { LedgerWrite } from "../../flow/plan/plan.ts";
import { isPlainObject } from "../../rules/util/paths.ts";

/**
 * `start` has what comes before the first step, and each step is under its id. Every client walks all keys at each update
 * of the actor, so the steps of a very long fight are bound into pages. An entry under an id overrides a page's.
 */
export type StoredLedger = Record<string, string>;

/** What has been read, by its text. The fold knows again what it has seen, if it is the same object. */
export type Parsed = Map<string, unknown>;

const MOST_LOOSE = 240;
/** The latest steps stay loose, since they are the likeliest to be undone. */
const KEPT_LOOSE = 40;
const REMOVED = "null";

const isPage = (key: string): boolean => key.startsWith("page");

/** Undefined for a spoilt one: an actor's owner can edit its flags. `parsed` is left with what this one holds. */
export function readLedger(
  { start = REMOVED, ...entries }: StoredLedger,
  parsed: Parsed = new Map(),
): Ledger | undefined {
  const known = new Map(parsed);
  parsed.clear();
  const read = <Data>(json: string): Data => parsed.set(json, known.get(json) ?? JSON.parse(json)).get(json) as Data;
  try {
    const { base, since } = read<Ledger>(start);
    const keys = new Set(Object.keys(entries));
    const stored: Step[] = [];
    for (const [key, json] of Object.entries(entries)) {
      if (isPage(key)) stored.push(...read<Step[]>(json).filter(({ id }) => !keys.has(id)));
      else if (json !== REMOVED) stored.push(read(json));
    }
    const isSound = isPlainObject(base.stats) && stored.every(({ operations }) => Array.isArray(operations));
    return isSound
      ? { base, since, steps: inOrder(stored.filter(({ order }) => order > since || since === 0)) }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The entries to write, with null for those to delete. */
export function entriesFor(
  stored: StoredLedger,
  { start, add, remove }: Pick<LedgerWrite, "start" | "add" | "remove">,
  parsed: Parsed = new Map(),
): Record<string, string | null> {
  const pages = Object.entries(stored)
    .filter(([key]) => isPage(key))
    .map(([key, json]): [string, Step[]] => [key, (parsed.get(json) as Step[] | undefined) ?? JSON.parse(json)]);
  const isKept = ({ order }: Step): boolean => !start?.since || order > start.since;
  let bound: Set<string> | undefined;
  const isBound = (id: string): boolean =>
    (bound ??= new Set(pages.flatMap(([, steps]) => steps.filter(isKept).map((step) => step.id)))).has(id);

  const entries: Record<string, string | null> = start ? { start: JSON.stringify(start) } : {};
  for (const [key, steps] of start ? pages : []) if (!steps.some(isKept)) entries[key] = null;
  for (const id of remove) if (isBound(id) || id in stored) entries[id] = isBound(id) ? REMOVED : null;
  for (const step of add) entries[step.id] = JSON.stringify(step);

  // Only as a turn passes, so that nobody waits for it after a click.
  const isDue = add.length > MOST_LOOSE || (add.some(({ turns }) => turns) && Object.keys(stored).length > MOST_LOOSE);
  const all = isDue ? Object.entries({ ...stored, ...entries }) : [];
  const loose = all.flatMap(([key, json]): Step[] =>
    key === "start" || isPage(key) || isBound(key) ? [] : (JSON.parse(json ?? REMOVED) ?? []),
  );
  const page = loose.length > MOST_LOOSE / 2 ? inOrder(loose).slice(0, -KEPT_LOOSE) : [];
  for (const { id } of page) {
    if (id in stored) entries[id] = null;
    else delete entries[id];
  }
  if (page[0]) entries[`page${page[0].id}`] = JSON.stringify(page);
  return entries;
}
