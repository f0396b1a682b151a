// Each spent number follows its ceiling, whatever moves that: an edit, an effect, or the base actor of a token.
import { valueAt, withValueAt } from "../rules/util/paths.ts";
import { heirsOf } from "../foundry/actors/creatures.ts";
import { save, sectionOf, type StoredActor, storedActor } from "./data/stored.ts";
import { effective } from "./effects/effective.ts";
import type { Entries } from "./entries.ts";
import { PRESENTATIONS } from "./rule-sets.ts";

const POINTS = "actionPoints.value";

function numberPaths(entries: Entries): string[] {
  return Object.entries(entries).flatMap(([key, entry]) => {
    if (entry.kind === "group") return numberPaths(entry.entries).map((path) => `${key}.${path}`);
    return entry.kind === "number" ? [key] : [];
  });
}

/** The rule sets whose sections this `system` data has anything of. */
function sectionsIn(system: object): string[] {
  return Object.keys(PRESENTATIONS).filter((id) => id in system);
}

interface Shift {
  /** With effects, like `after`. A new actor has none. */
  before?: StoredActor;
  after: StoredActor;
  /** The `system` data that somebody has set in this change. */
  given?: object;
}

/** The numbers in these sections that must be otherwise, as `system` data. A pool that was full is kept full. */
function corrections(sections: string[], { before, after, given = {} }: Shift): object {
  let changes = {};
  for (const [id, { rules, actor: entries }] of Object.entries(PRESENTATIONS)) {
    if (!sections.includes(id) || !(id in after)) continue;
    let stats = sectionOf(after, id);
    const former = before && sectionOf(before, id);
    for (const path of numberPaths(entries as Entries)) {
      const [value, ceiling] = [valueAt(stats, path), rules.ceiling?.(stats, `stats.${path}`)];
      // What is no sound number is for the data model to read or refuse.
      if (typeof value !== "number" || value < 0 || typeof ceiling !== "number") continue;
      const isGiven = valueAt(given, `${id}.${path}`) !== undefined;
      const formerCeiling = former && rules.ceiling?.(former, `stats.${path}`);
      // The GM may hand out more points than a turn brings. They last until the next renewal.
      const mayStay = isGiven ? game.user.isGM || value <= Number(valueAt(former, path)) : ceiling === formerCeiling;
      if (path === POINTS && former && mayStay) continue;
      const wasFull = !former || Number(valueAt(former, path)) >= (formerCeiling ?? Infinity);
      const held = Math.max(0, path.endsWith(".value") && wasFull && !isGiven ? ceiling : Math.min(value, ceiling));
      if (held === value || !Number.isFinite(held)) continue;
      changes = withValueAt(changes, `${id}.${path}`, held);
      stats = withValueAt(stats, path, held);
    }
  }
  return changes;
}

/** A new actor's pools are full unless its data says how full. */
export function limitsOnCreate(actor: Actor.Implementation, given: object): object {
  return corrections(sectionsIn(given), { after: effective(actor).data, given });
}

export function limitsOnUpdate(actor: Actor.Implementation, given: object): object {
  const sections = sectionsIn(given);
  if (sections.length === 0) return {};
  const stored = foundry.utils.mergeObject(structuredClone(storedActor(actor)), given) as StoredActor;
  return corrections(sections, { before: effective(actor).data, after: effective(actor, stored).data, given });
}

/** For an actor whose values were `before`, and have changed with no update of its own. */
export async function followLimits(actor: Actor.Implementation, before: StoredActor): Promise<void> {
  const changes = corrections(Object.keys(PRESENTATIONS), { before, after: effective(actor).data });
  if (Object.keys(changes).length > 0) await save(actor, { system: changes });
}

/** A wounded token keeps its own health, but inherits the maximum. */
export async function limitHeirs(actor: Actor.Implementation, given: object): Promise<void> {
  for (const heir of sectionsIn(given).length > 0 ? heirsOf(actor) : []) await followLimits(heir, effective(heir).data);
}
