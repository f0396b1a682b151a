import type { Data } from "../../protocol.ts";
import type { Schema } from "../fields.ts";
import { settingChanged } from "../settings.ts";
import { offerClass } from "../surface.ts";
import { Document } from "./document.ts";
import { id, text } from "./schema.ts";

/** A world setting. Its value is JSON. */
export class Setting extends Document {
  static override documentName = "Setting";

  declare key: string;

  static override defineSchema(): Schema {
    return { _id: id(), key: text(), value: text() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    settingChanged(this.key, options, userId);
  }
  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    settingChanged(this.key, options, userId);
  }
}
offerClass("Setting", Setting);
