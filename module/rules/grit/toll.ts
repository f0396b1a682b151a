import type { Tone } from "../engine/question.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { text } from "../engine/text.ts";
import { HEALED, type Mark } from "../mechanics/toll.ts";
import { HEALTH_STATES, type Health, healthName, healthOf, marked } from "./health.ts";
import type { GritTypes } from "./types.ts";

const TONES: Record<Health, Tone> = {
  unhurt: "good",
  bruised: "fair",
  hurt: "fair",
  wounded: "poor",
  mauled: "bad",
  crippled: "bad",
  incapacitated: "bad",
};

export const toll: RuleSet<GritTypes>["toll"] = (before, after) => {
  const health = healthOf(after);
  const tone = TONES[health];
  const wounds = (["lethal", "bashing"] as const).flatMap((harm): Mark[] => {
    const boxes = after[harm] - before[harm];
    return boxes > 0 ? [{ kind: "wound", text: text(`toll.${harm}`, { boxes }), tone }] : [];
  });
  return {
    marks: marked(after) < marked(before) ? [HEALED] : wounds,
    health: { text: healthName(health), left: 1 - HEALTH_STATES.indexOf(health) / (HEALTH_STATES.length - 1), tone },
  };
};
