import type { Schema } from "../fields.ts";
import { offerClass } from "../surface.ts";
import { Document } from "./document.ts";
import { listed, maybeText, text } from "./schema.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return { ...listed(), type: text(), color: maybeText(), sorting: text("a") };
  }
}
offerClass("Folder", Folder);
