// An edit by hand keeps each spent number within its ceiling, as the rules do.
import { valueAt, withValueAt } from "../rules/util/paths.ts";
import { heirsOf } from "../foundry/actors/creatures.ts";
import { save, sectionOf, type StoredActor, storedActor } from "./data/stored.ts";
import { effective } from "./effects/effective.ts";
import type { Entries } from "./entries.ts";
import { PRESENTATIONS } from "./rule-sets.ts";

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

/**
 * The numbers in these sections that must be otherwise for `stored` to hold, as `system` data. A pool that
 * `wasFull` is filled to its maximum.
 */
function corrections(
  actor: Actor.Implementation,
  stored: StoredActor,
  sections: string[],
  wasFull: (id: string, path: string) => boolean,
): object {
  let changes = {};
  for (const [id, { rules, actor: entries }] of Object.entries(PRESENTATIONS)) {
    if (!sections.includes(id) || !(id in storedActor(actor))) continue;
    let stats = sectionOf(effective(actor, stored).data, id);
    for (const path of numberPaths(entries as Entries)) {
      const [value, ceiling] = [valueAt(stats, path), rules.ceiling?.(stats, `stats.${path}`)];
      // What is no sound number is for the data model to read or refuse.
      if (typeof value !== "number" || value < 0 || typeof ceiling !== "number") continue;
      const held = Math.max(0, path.endsWith(".value") && wasFull(id, path) ? ceiling : Math.min(value, ceiling));
      if (held === value || !Number.isFinite(held)) continue;
      changes = withValueAt(changes, `${id}.${path}`, held);
      stats = withValueAt(stats, path, held);
    }
  }
  return changes;
}

/** A new actor's pools are full unless its data says how full. */
export function limitsOnCreate(actor: Actor.Implementation, given: object): object {
  return corrections(
    actor,
    storedActor(actor),
    sectionsIn(given),
    (id, path) => valueAt(given, `${id}.${path}`) === undefined,
  );
}

/** A pool that is full stays so under a new maximum, unless the edit sets it too. */
export function limitsOnUpdate(actor: Actor.Implementation, edit: object): object {
  const sections = sectionsIn(edit);
  if (sections.length === 0) return {};
  const after = foundry.utils.mergeObject(structuredClone(storedActor(actor)), edit) as StoredActor;
  return corrections(actor, after, sections, (id, path) => {
    const before = sectionOf(effective(actor).data, id);
    const ceiling = PRESENTATIONS[id]?.rules.ceiling?.(before, `stats.${path}`) ?? Infinity;
    return valueAt(edit, `${id}.${path}`) === undefined && Number(valueAt(before, path)) >= ceiling;
  });
}

/** A wounded token keeps its own health, but inherits the maximum. */
export async function limitHeirs(actor: Actor.Implementation, edit: object): Promise<void> {
  const sections = sectionsIn(edit);
  for (const heir of sections.length > 0 ? heirsOf(actor) : []) {
    const changes = corrections(heir, storedActor(heir), sections, () => false);
    if (Object.keys(changes).length > 0) await save(heir, { system: changes });
  }
}
