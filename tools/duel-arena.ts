// An arena for Ground, and an ordinary man to put in it.
import { type Carried, HUMAN_BODY } from "../module/rules/engine/creature.ts";
import { groundRules } from "../module/rules/ground/rule-set.ts";
import { type Fighter, type GroundStats, type GroundTypes, ORDINARY_MAN } from "../module/rules/ground/types.ts";
import { Arena as AnyArena, type Die } from "./arena.ts";

export function man(
  id: string,
  side: number,
  items: Carried<GroundTypes>[] = [],
  stats?: Partial<GroundStats>,
): Fighter {
  const state = { conditions: [], injuries: {}, timers: {}, round: 1, nextTurn: 1 };
  const gear = groundRules.summariseGear(items);
  return { id, side, body: HUMAN_BODY, posture: "standing", ...state, stats: { ...ORDINARY_MAN, ...stats }, gear };
}

export class Arena extends AnyArena<GroundTypes> {
  constructor(fighters: Fighter[], die: Die) {
    super(groundRules, fighters, die);
  }
}
