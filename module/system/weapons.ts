import type { Weapon } from "../rules/core/creature.ts";
import { LIMITS } from "../rules/core/field.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";
import { sectionOf, storedItem } from "./data/stored.ts";

export function weaponOf(item: Item.Implementation, ruleSet: RuleSet): Weapon {
  const stored = storedItem(item);
  const stats = structuredClone(sectionOf(stored, ruleSet.id));
  return { name: item.name.slice(0, LIMITS.nameLength), reach: stored.reach, range: stored.range, stats };
}
