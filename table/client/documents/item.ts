import type { Data } from "../../protocol.ts";
import { type Schema, StringField } from "../fields.ts";
import { offerClass } from "../surface.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedField, listed, typed } from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";
  static override preparesChildren = true;

  declare img: string;
  declare sort: number;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Item"),
      img: new StringField({
        initial: (data: Data) => (Item.implementation as typeof Item).getDefaultArtwork(data).img,
      }),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  getRollData(): Data {
    return this.system;
  }
}
offerClass("Item", Item);
