/** Which documents hold which, and how an unlinked token's actor is made of a base actor and a delta. */
import { addTo, applyChanges, clone, findIn, removeFrom } from "./data.ts";
import type { Data, Operation, Source } from "./protocol.ts";

/** Parent's name, then child's name, to the field that holds the children. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", Region: "regions", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const DEFAULT_LEVEL = "defaultLevel0000";

export const ADVENTURE_FIELDS = {
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  JournalEntry: "journal",
  Macro: "macros",
  Folder: "folders",
  Combat: "combats",
};

export function childrenOf(parent: Data, parentName: string, childName: string): Source[] {
  const field = EMBEDDED[parentName]?.[childName];
  if (!field) throw new Error(`${childName} is not an embedded document of ${parentName}.`);
  return (parent[field] ??= []) as Source[];
}

export function syntheticSource(base: Source, delta: Data): Source {
  const source = clone(base);
  for (const key of ["name", "img", "system", "flags", "ownership"]) {
    if (delta[key] != null) applyChanges(source, { [key]: delta[key] });
  }
  for (const field of ["items", "effects"]) {
    const merged = new Map(((source[field] ?? []) as Source[]).map((child) => [child._id, child]));
    for (const child of (delta[field] ?? []) as Source[]) {
      if (child._tombstone) merged.delete(child._id);
      else merged.set(child._id, clone(child));
    }
    source[field] = [...merged.values()];
  }
  return source;
}

export function isSynthetic({ documentName, parent }: Operation): boolean {
  return parent[1]?.[0] === "Token" && (parent.length > 2 || documentName === "Actor");
}

/** Notes in a token's delta an operation that has been applied to its synthetic actor. */
export function recordInDelta(delta: Data, base: Source, synthetic: Data, operation: Operation): void {
  for (const { _id, ...changes } of operation.entries) {
    if (operation.documentName === "Actor") {
      applyChanges(delta, changes);
      continue;
    }
    const [name, id] = operation.parent[3] ?? [operation.documentName, _id];
    const own = childrenOf(delta, "Actor", name);
    const child = findIn(childrenOf(synthetic, "Actor", name), id);
    removeFrom(own, id);
    if (child) addTo(own, clone(child));
    else if (findIn(childrenOf(base, "Actor", name), id)) addTo(own, { _id: id, _tombstone: true });
  }
}
