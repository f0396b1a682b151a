import { ADVENTURE_FIELDS } from "../../hierarchy.ts";
import type { Data, Source } from "../../protocol.ts";
import { documentClass } from "../config.ts";
import type { Schema } from "../fields.ts";
import { worldCollection } from "../game.ts";
import { offerClass } from "../surface.ts";
import { Document } from "./document.ts";
import { list, listed, maybeText, text } from "./schema.ts";

export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const contents = Object.fromEntries(Object.values(ADVENTURE_FIELDS).map((field) => [field, list()]));
    return { ...listed(), img: maybeText(), caption: text(), description: text(), ...contents };
  }

  /** Creates what the world lacks, under the same ids, and overwrites the rest. */
  async import(_options?: Data): Promise<Record<"created" | "updated", Record<string, Document[]>>> {
    const created: Record<string, Document[]> = {};
    const updated: Record<string, Document[]> = {};
    for (const [name, field] of Object.entries(ADVENTURE_FIELDS)) {
      const [Kind, sources] = [documentClass(name), this._source[field] as Source[]];
      const present = sources.filter(({ _id }) => worldCollection(name).has(_id));
      const fresh = sources.filter((source) => !present.includes(source));
      if (fresh.length) created[name] = await Kind.createDocuments(fresh, { keepId: true });
      if (present.length) updated[name] = await Kind.updateDocuments(present, { diff: false, recursive: false });
    }
    return { created, updated };
  }
}
offerClass("Adventure", Adventure);
