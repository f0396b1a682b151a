import { isHelpless } from "../engine/creature.ts";
import type { Fall, RuleSet } from "../engine/rule-set.ts";
import { about, type Text } from "../engine/text.ts";
import { rolls } from "./check.ts";
import { markDamage } from "./health.ts";
import { woundHeadline } from "./hit.ts";
import type { GritTypes } from "./types.ts";

const METRES_PER_LEVEL = 3;
const MOST_LEVELS = 10;
const LETHAL_PAST = 30;

export function fallDamage({ metres }: { metres: number }): { levels: number; lethal: boolean } {
  return { levels: Math.min(MOST_LEVELS, Math.floor(metres / METRES_PER_LEVEL)), lethal: metres > LETHAL_PAST };
}

function harmOf({ metres, spikes }: Fall): ReturnType<typeof fallDamage> {
  const { levels, lethal } = fallDamage({ metres });
  return { levels, lethal: lethal || !!spikes };
}

/** What a fall costs, in words. A bump against a wall that does nothing is not worth a line. */
export function fallNote(fall: Fall, marks: "marked" | "toMark"): Text | undefined {
  const [{ who, kind, cause }, { levels, lethal }] = [fall, harmOf(fall)];
  if (levels > 0) return about(who, `push.harm.${marks}.${lethal ? "lethal" : "bashing"}`, { cause, levels });
  return kind !== "wall" ? about(who, "push.harm.none", { cause }) : undefined;
}

export const hurtByFall: RuleSet<GritTypes>["hurtByFall"] = function* (play, fall) {
  const { levels, lethal } = harmOf(fall);
  const said = fallNote(fall, "marked");
  if (said) play.note({ text: said });
  if (levels === 0) return;
  markDamage(play, fall.who, levels, lethal ? "lethal" : "bashing");
  const victim = play.creature(fall.who);
  if (isHelpless(victim)) play.headline(woundHeadline(victim));
};

export const grip: RuleSet<GritTypes>["grip"] = (view, who) =>
  rolls.prepare(view, { who, stat: "athletics", modifier: 0, difficulty: view.house.catchDifficulty });
