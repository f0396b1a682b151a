import type { RuleSet } from "../engine/rule-set.ts";
import { text } from "../engine/text.ts";
import { gradedHealth, HEALED, type Mark, pointsLost, woundMark } from "../mechanics/toll.ts";
import { type ImpactStats, type ImpactTypes, WOUND_LEVELS } from "./types.ts";
import { worstWound } from "./wounds.ts";

/** Healing turns a wound into a lighter one, which is no new wound. */
function woundMarks({ wounds: before }: ImpactStats, { wounds: after }: ImpactStats): Mark[] {
  if (WOUND_LEVELS.some((level) => after[level] < before[level])) return [HEALED];
  return WOUND_LEVELS.toReversed().flatMap((level) => Array<Mark>(after[level] - before[level]).fill(woundMark(level)));
}

export const toll: RuleSet<ImpactTypes>["toll"] = (before, after, house) => {
  const pain = (["stunned", "staggered"] as const).find((each) => after.pain?.[each] && !before.pain?.[each]);
  return {
    marks: [
      ...woundMarks(before, after),
      ...pointsLost(before.actionPoints.value, after.actionPoints.value),
      ...(pain ? [{ kind: "pain", text: text(`impact.pain.outcome.${pain}`) } as const] : []),
    ],
    health: gradedHealth(worstWound(after, house)),
  };
};
