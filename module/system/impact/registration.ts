import { type ImpactKit, type ImpactStats, WOUND_LEVELS } from "../../rules/impact/kit.ts";
import { impactOutline } from "../../rules/impact/outline.ts";
import type { Registration } from "../presentation.ts";
import { ACTOR, ARMOUR, WEAPON } from "./sections.ts";

/** Only the worst wound counts, so health is the number of levels left above it. */
function health({ wounds }: ImpactStats): number {
  return WOUND_LEVELS.length - 1 - WOUND_LEVELS.findLastIndex((level) => wounds[level] > 0);
}

export const impact: Registration<ImpactKit> = {
  outline: impactOutline,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  bars: (stats) => ({
    health: { value: health(stats), max: WOUND_LEVELS.length },
    actionPoints: { ...stats.actionPoints },
  }),
  load: () => import("./presentation.ts"),
};
