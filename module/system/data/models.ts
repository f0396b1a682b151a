import { houseOf } from "../../foundry/settings.ts";
import { BONUS_KINDS } from "../../rules/mechanics/bonus.ts";
import { activePresentation } from "../active.ts";
import { effective, effectiveStats } from "../effects/effective.ts";
import { forEachOf } from "../entries.ts";
import { PRESENTATIONS } from "../rule-sets.ts";
import { schemaOf } from "./schema.ts";
import { ACTOR_ENTRIES, ITEM_ENTRIES, ITEM_TYPES, type ItemType } from "./sections.ts";

type Schema = foundry.data.fields.DataSchema;

class CreatureData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schemaOf(ACTOR_ENTRIES);
  }

  /** Gives Foundry numbers to add the bonuses to, for macros and modules to read. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const id of Object.keys(PRESENTATIONS))
      Object.assign(Reflect.get(this, id) as object, { bonus: forEachOf(BONUS_KINDS, () => 0) });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { bars, rules } = activePresentation();
    Object.assign(this, bars(effectiveStats(effective(this.parent), rules.id), houseOf(rules)));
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
