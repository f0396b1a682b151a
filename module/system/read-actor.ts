import type { ActorFacts } from "../foundry/package.ts";
import type { Carried } from "../rules/engine/creature.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { ACTOR_TYPES } from "./data/sections.ts";
import { sectionOf, storedItem } from "./data/stored.ts";
import { bonusesOf, effective, effectiveStats } from "./effects/effective.ts";
import { tellFault } from "./effects/warnings.ts";
import { missilesOf } from "./weapons.ts";
import { skillsOf } from "./skills.ts";

function carried(item: Item.Implementation, ruleSet: RuleSet): Carried {
  const stored = storedItem(item);
  const { quantity, reach, range, thrown, shield, military } = stored;
  const [kg, equipped] = [stored.kg * quantity, stored.equipped && quantity !== 0];
  const stats = sectionOf(stored, ruleSet.id);
  switch (item.type as string) {
    case "weapon":
      return { type: "weapon", kg, equipped, name: item.name, reach, range, thrown, stats };
    case "armour":
      return { type: "armour", kg, equipped, shield, stats };
    case "saddle":
      return { type: "saddle", kg, equipped, military };
    default:
      // A trait has no weight, and nor has an item of a type that a module adds.
      return { type: "gear", kg: kg || 0, equipped };
  }
}

/** Only the summary of the items is copied, so a full pack costs little. */
export function readActor(actor: Actor.Implementation, ruleSet: RuleSet): ActorFacts | undefined {
  if (!ACTOR_TYPES.some((type) => type === (actor.type as string))) return undefined;
  const now = effective(actor);
  // A fault may have come with an import or a changed stat, so the GM hears of it before it matters to a roll.
  if (game.user.isGM) for (const { source, reason } of now.faults) tellFault(source, reason);
  const { body, injuries, timers } = now.data;
  const bonuses = bonusesOf(now, ruleSet.id);
  const missiles = missilesOf(actor);
  const gear = ruleSet.summariseGear(actor.items.contents.map((item) => carried(item, ruleSet)));
  const skills = [...skillsOf(actor, ruleSet).values()];
  return structuredClone({
    body,
    injuries,
    timers,
    stats: effectiveStats(now, ruleSet.id),
    gear,
    ...(missiles && { missiles }),
    ...(bonuses.length > 0 && { bonuses }),
    ...(skills.length > 0 && { skills }),
  });
}
