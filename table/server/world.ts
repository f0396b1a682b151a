import { addTo, applyChanges, clone, findIn, removeFrom } from "../data.ts";
import { childrenOf, isSynthetic, recordInDelta, syntheticSource } from "../hierarchy.ts";
import type { Data, Operation, Source, WorldData } from "../protocol.ts";

/** Where an operation lands. */
export interface Place {
  /** The parents, outermost first. */
  parents: Source[];
  list: Source[];
  synthetic?: { actor: Source; base: Source; token: Source };
}

/** The stored documents. An operation is applied whole or not at all. */
export class World {
  readonly data: WorldData;

  constructor(data: WorldData) {
    this.data = clone(data);
  }

  list(documentName: string): Source[] {
    return (this.data[documentName] ??= []);
  }

  get(documentName: string, id: unknown): Source | undefined {
    return findIn(this.list(documentName), String(id));
  }

  /** Throws if a parent or a document to be changed is missing, or if a new embedded one's id is taken. */
  locate(operation: Operation): Place {
    const place: Place = { parents: [], list: [] };
    let parentName = "";
    const listOf = (name: string): Source[] => {
      const parent = place.parents.at(-1);
      if (!parent) return this.list(name);
      if (parentName !== "Token" || !isSynthetic(operation)) return childrenOf(parent, parentName, name);
      const base = this.get("Actor", parent.actorId);
      if (!base || parent.actorLink) return [];
      place.synthetic = { actor: syntheticSource(base, (parent.delta ??= {}) as Data), base, token: parent };
      return [place.synthetic.actor];
    };
    for (const [name, id] of operation.parent) {
      const parent = findIn(listOf(name), id);
      if (!parent) throw new Error(`${name} "${id}" does not exist!`);
      place.parents.push(parent);
      parentName = name;
    }
    place.list = listOf(operation.documentName);
    const seen = new Set<string>();
    for (const { _id } of operation.entries) {
      const present = findIn(place.list, _id) !== undefined;
      const label = `${operation.documentName} "${_id}"`;
      const isTaken = (present && operation.parent.length > 0) || seen.has(_id);
      if (operation.action === "create" && isTaken) throw new Error(`${label} already exists!`);
      const gone = !present || (operation.action === "delete" && seen.has(_id));
      if (operation.action !== "create" && gone) throw new Error(`${label} does not exist!`);
      seen.add(_id);
    }
    return place;
  }

  apply(operation: Operation, { list, synthetic }: Place): void {
    for (const entry of operation.entries) {
      if (operation.action === "create") addTo(list, clone(entry));
      else if (operation.action === "delete") removeFrom(list, entry._id);
      else applyChanges(findIn(list, entry._id) ?? {}, entry);
    }
    if (synthetic) recordInDelta(synthetic.token.delta as Data, synthetic.base, synthetic.actor, operation);
  }
}
