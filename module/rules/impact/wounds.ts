import { type ImpactStats, WOUND_LEVELS, type WoundLevel } from "./types.ts";

const IMPAIRMENT: Record<WoundLevel, number> = {
  scratch: 0,
  light: -1,
  medium: -2,
  serious: -4,
  critical: -6,
  mortal: -6,
};
const DAMAGE_PER_LEVEL = 3;
const SOAK_PER_LEVEL = 5;

/** The worst wound alone impairs. */
export function impairment({ wounds }: Pick<ImpactStats, "wounds">): number {
  const worst = WOUND_LEVELS.findLast((level) => wounds[level] > 0);
  return worst ? IMPAIRMENT[worst] : 0;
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
