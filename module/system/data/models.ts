import { activePresentation } from "../active.ts";
import { schemaOf } from "./schema.ts";
import { ACTOR_ENTRIES, ITEM_ENTRIES, ITEM_TYPES, type ItemType } from "./sections.ts";
import { sectionOf, storedActor } from "./stored.ts";

type Schema = foundry.data.fields.DataSchema;

class CreatureData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schemaOf(ACTOR_ENTRIES);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { bars, rules } = activePresentation();
    Object.assign(this, bars(sectionOf(storedActor(this.parent), rules.id)));
  }
}

function itemModel(type: ItemType): unknown {
  return class ItemData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
    static override defineSchema(): Schema {
      return schemaOf(ITEM_ENTRIES[type]);
    }
  };
}

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CreatureData, npc: CreatureData });
  Object.assign(CONFIG.Item.dataModels, Object.fromEntries(ITEM_TYPES.map((type) => [type, itemModel(type)])));
}
