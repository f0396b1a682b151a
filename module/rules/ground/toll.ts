import type { RuleSet } from "../engine/rule-set.ts";
import { text } from "../engine/text.ts";
import { type Grade, gradedHealth, HEALED, type Mark, pointsLost, woundMark } from "../mechanics/toll.ts";
import type { GroundTypes } from "./types.ts";

/** By the share of full health that is lost. Players are told no more than this of a foe. */
const GRADES: [below: number, Grade][] = [
  [0.1, "scratch"],
  [0.25, "light"],
  [0.5, "medium"],
  [0.75, "serious"],
  [1, "critical"],
];

const gradeOf = (share: number): Grade => GRADES.find(([below]) => share < below)?.[1] ?? "mortal";

export const toll: RuleSet<GroundTypes>["toll"] = (before, after) => {
  const { value, max } = after.health;
  const lost = before.health.value - value;
  const wound: Mark = { ...woundMark(value > 0 ? gradeOf(lost / max) : "mortal"), exact: text("toll.lost", { lost }) };
  return {
    marks: [
      ...(lost > 0 ? [wound] : lost < 0 ? [HEALED] : []),
      ...pointsLost(before.actionPoints.value, after.actionPoints.value),
    ],
    health: {
      ...gradedHealth(value < max ? gradeOf(1 - value / max) : undefined),
      exact: text("toll.left", { value, max }),
      exactlyLeft: value / max,
    },
  };
};
