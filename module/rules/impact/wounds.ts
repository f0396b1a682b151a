import type { Condition } from "../engine/creature.ts";
import { isMinion } from "../mechanics/minions.ts";
import type { Wounded } from "../engine/rule-set.ts";
import type { ImpactHouse } from "./house.ts";
import { type ImpactStats, type ImpactTypes, WOUND_LEVELS, type WoundLevel } from "./types.ts";

export const IMPAIRMENT: Record<WoundLevel, number> = {
  scratch: 0,
  light: -1,
  medium: -2,
  serious: -4,
  critical: -6,
  mortal: -6,
};
const DAMAGE_PER_LEVEL = 3;
const SOAK_PER_LEVEL = 5;

type Wounds = Pick<ImpactStats, "wounds">;

/** The level that the wounds come to. They are stored as they were taken, so that each can be healed or undone. */
export function worstWound({ wounds }: Wounds, house: ImpactHouse): WoundLevel | undefined {
  let [worst, carried]: [WoundLevel | undefined, number] = [undefined, 0];
  for (const level of WOUND_LEVELS) {
    const count = wounds[level] + carried;
    if (count > 0) worst = level;
    carried = house.woundsAddUp ? Math.floor(count / house.woundsPerLevel) : 0;
  }
  return worst;
}

export function impairment(stats: Wounds, house: ImpactHouse): number {
  const worst = worstWound(stats, house);
  return worst ? IMPAIRMENT[worst] : 0;
}

export function incapacity(creature: Wounded<ImpactTypes>, house: ImpactHouse): Condition | undefined {
  const worst = worstWound(creature.stats, house);
  const limit = isMinion(creature, house) ? house.minionWound : severity("mortal");
  return worst && severity(worst) >= limit ? "dead" : undefined;
}

/** 0 is no wound, 1 a scratch, 6 a mortal one. It counts on from there, so that a small soak does not stop any death. */
export function severityOf(damageLeft: number): number {
  return Math.max(0, Math.ceil(damageLeft / DAMAGE_PER_LEVEL));
}

export function levelAt(severity: number): WoundLevel | undefined {
  return WOUND_LEVELS[Math.min(severity, WOUND_LEVELS.length) - 1];
}

export function severity(level: WoundLevel): number {
  return WOUND_LEVELS.indexOf(level) + 1;
}

export function levelsSoaked(total: number): number {
  return Math.max(0, Math.ceil(total / SOAK_PER_LEVEL));
}
