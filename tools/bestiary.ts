// The creatures of the compendium as the rules see them.
import type { Body, Carried, Creature, Weapon } from "../module/rules/engine/creature.ts";
import { isPlainObject } from "../module/rules/util/paths.ts";
import type { RuleSet } from "../module/rules/engine/rule-set.ts";
import { type Entry, groupEntry } from "../module/system/entries.ts";
import { ACTOR as grit } from "../module/system/grit/sections.ts";
import { ACTOR as ground } from "../module/system/ground/sections.ts";
import { ACTOR as impact } from "../module/system/impact/sections.ts";
import { creaturePack } from "./packs/creatures.ts";

const SECTIONS = groupEntry({ impact: groupEntry(impact), grit: groupEntry(grit), ground: groupEntry(ground) });

export interface Combatant {
  creature: Creature;
  /** The first that it carries. */
  weapon: Weapon;
}

/** What a data model makes of a source that leaves values out. */
function filled(entry: Entry, source: unknown): unknown {
  if (entry.kind !== "group") return source ?? ("initial" in entry ? entry.initial : entry.kind === "list" ? [] : {});
  const given = isPlainObject(source) ? source : {};
  return Object.fromEntries(Object.entries(entry.entries).map(([key, each]) => [key, filled(each, given[key])]));
}

/** By name, each fresh and in the first round of a combat. */
export function bestiary(rules: RuleSet): Record<string, Combatant> {
  const entries = creaturePack().map(({ name, system, items }) => {
    const carried = items.map((item) => {
      const data = item.system as Record<string, unknown>;
      return { name: item.name, type: item.type, range: 0, ...data, stats: data[rules.id] } as Carried;
    });
    const creature: Creature = {
      id: name,
      side: 0,
      body: (system as { body: Body }).body,
      posture: "standing",
      conditions: [],
      injuries: {},
      timers: {},
      round: 1,
      nextTurn: 1,
      stats: (filled(SECTIONS, system) as Record<string, object>)[rules.id] ?? {},
      gear: rules.summariseGear(carried),
    };
    return [name, { creature, weapon: carried.find(({ type }) => type === "weapon") }];
  });
  return Object.fromEntries(entries);
}
