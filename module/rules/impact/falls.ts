import type { RuleSet } from "../engine/rule-set.ts";
import { givenPush } from "../mechanics/pushes.ts";
import { about } from "../engine/text.ts";
import type { ImpactTypes } from "./types.ts";
import { wound } from "./wounding.ts";

/** The longest drop of each row, in metres. A row is 2 damage more than the one before, and so is all beyond the last. */
const DROPS = [0, 0.5, 1, 2, 4, 7, 10, 15, 20, 25, 30, 35, 40, 45];

export function fallDamage({ metres }: { metres: number }): { damage: number } {
  return { damage: 2 * DROPS.filter((drop) => metres > drop).length };
}

export const hurtByFall: RuleSet<ImpactTypes>["hurtByFall"] = function* (play, { who, metres, cause }) {
  const { damage } = fallDamage({ metres });
  play.note({ text: about(who, "push.harm.impact", { cause, damage }) });
  wound(play, who, damage);
};

export const likelyPush: RuleSet<ImpactTypes>["likelyPush"] = (view) =>
  view.house.knockback && view.action.strikes && view.target.posture !== "prone"
    ? { metres: givenPush(view) ?? 1 }
    : undefined;
