import type { Schema } from "../fields.ts";
import { offerClass } from "../surface.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { basics, EmbeddedField, listed, number, record, text, typed } from "./schema.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listed(), pages: new EmbeddedField("JournalEntryPage") };
  }
}
offerClass("JournalEntry", JournalEntry);

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare sort: number;
  declare text: { content?: string };

  static override defineSchema(): Schema {
    const page = { name: text(), sort: number(0), title: record({ show: true, level: 1 }), text: record() };
    return { ...basics(), ...typed("JournalEntryPage", ["text"]), ...page };
  }
}
offerClass("JournalEntryPage", JournalEntryPage);
