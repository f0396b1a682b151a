import type { ActorFacts } from "../foundry/package.ts";
import type { Carried } from "../rules/core/creature.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";
import { ACTOR_TYPES } from "./data/sections.ts";
import { sectionOf, storedActor, storedItem } from "./data/stored.ts";

function carried(item: Item.Implementation, ruleSet: RuleSet): Carried {
  const stored = storedItem(item);
  const { kg, equipped, reach, range, shield, military } = stored;
  const stats = sectionOf(stored, ruleSet.id);
  switch (item.type as string) {
    case "weapon":
      return { type: "weapon", kg, equipped, name: item.name, reach, range, stats };
    case "armour":
      return { type: "armour", kg, equipped, shield, stats };
    case "saddle":
      return { type: "saddle", kg, equipped, military };
    default:
      // An item of a type that a module adds has no weight.
      return { type: "gear", kg: kg || 0, equipped };
  }
}

/** Only the summary of the items is copied, so a full pack costs little. */
export function readActor(actor: Actor.Implementation, ruleSet: RuleSet): ActorFacts | undefined {
  if (!ACTOR_TYPES.some((type) => type === (actor.type as string))) return undefined;
  const stored = storedActor(actor);
  const { body, injuries, timers } = stored;
  const gear = ruleSet.summariseGear(actor.items.contents.map((item) => carried(item, ruleSet)));
  return structuredClone({ body, injuries, timers, stats: sectionOf(stored, ruleSet.id), gear });
}
