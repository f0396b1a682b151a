import { LIMITS } from "../engine/field.ts";
import { type CheckScale, footingCheckOf } from "../mechanics/footing-check.ts";
import { about } from "../engine/text.ts";
import { footingPart, knockbackFor, stagger } from "./hit.ts";
import type { ImpactTypes } from "./types.ts";
import { fallFromSaddle } from "./wounding.ts";

export const checkScale: CheckScale = {
  presets: { easy: 6, ordinary: 9, hard: 12, severe: 15 },
  range: { min: 0, max: LIMITS.damage },
};

/** The knockback roll against a difficulty, with no damage type or location. */
export const footingCheck = footingCheckOf<ImpactTypes>(function* (play, difficulty, pushes) {
  const who = play.target.id;
  const input = yield* knockbackFor(play, { damage: difficulty });
  if (!input) return;
  const title = about(who, "check.prompt", { difficulty: input.damage });
  const [answer] = yield* play.ask({ who, asks: "owner", title, parts: [footingPart(play, input)] });
  if (!stagger(play, input, answer, pushes ? "push" : "slip")) return;
  if (input.mounted) yield* fallFromSaddle(play, who);
  else play.cause({ kind: "posture", who, posture: "prone" });
});
