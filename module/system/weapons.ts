import type { WeaponFields } from "../flow/ports.ts";
import type { Weapon } from "../rules/core/creature.ts";
import { type Field, LIMITS } from "../rules/core/field.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";
import { text } from "../rules/core/text.ts";
import { traitsOf } from "../rules/core/weapon-traits.ts";
import { ITEM_ENTRIES } from "./data/sections.ts";
import { sectionOf, storedItem } from "./data/stored.ts";
import { inputAt, inputPaths } from "./entries.ts";

export function weaponOf(item: Item.Implementation, ruleSet: RuleSet): Weapon {
  const stored = storedItem(item);
  const stats = structuredClone(sectionOf(stored, ruleSet.id));
  return {
    name: item.name.slice(0, LIMITS.nameLength),
    reach: stored.reach,
    range: stored.range,
    ...traitsOf(stored),
    stats,
  };
}

/** A data model holds a number to its range and to whole numbers, but not to halves. */
function fieldAt(path: string): Field {
  const input = inputAt(ITEM_ENTRIES.weapon, path);
  if (!input || input.kind === "text") throw new Error(`A weapon has no number, choice or flag at ${path}.`);
  const field = { ...input, id: path.slice(path.indexOf(".") + 1), label: text(input.label) };
  return field.kind === "number" && field.step !== 1 ? { ...field, step: undefined } : field;
}

/** Made from the entries that the data model is made from, so that whatever can be stored can be struck with. */
export function weaponFields({ id }: RuleSet): WeaponFields {
  const stats = inputPaths(ITEM_ENTRIES.weapon).filter((path) => path.startsWith(`${id}.`));
  return { reach: fieldAt("reach"), range: fieldAt("range"), stats: stats.map(fieldAt) };
}
