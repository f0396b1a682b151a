import type { Creature } from "../engine/creature.ts";
import { valueAt } from "../util/paths.ts";
import { roundFloat } from "../util/round.ts";
import { sum, type Terms } from "../engine/text.ts";

/** The kinds of roll that something can give a bonus to. `fall` is no roll: it takes metres off a drop. */
export const BONUS_KINDS = ["footing", "saddle", "attack", "defence", "damage", "soak", "fall"] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

function termsTo({ bonuses = [] }: Creature, path: string): Terms {
  const prefix = path.split(".").at(-1);
  return Object.fromEntries(
    bonuses.flatMap(({ to, ...term }, index) => (to === path ? [[`${prefix}${index}`, term]] : [])),
  );
}

/** All that bears on a kind of roll beyond the rule set's own terms. Every such roll gets its extras here alone. */
export function bonusTerms(creature: Creature, kind: BonusKind): Terms {
  return termsTo(creature, `bonus.${kind}`);
}

/** A stat as terms: the creature's own score, then what each effect has added to it. */
export function scoreTerms(creature: Creature, stat: string, term = stat): Terms {
  const added = termsTo(creature, stat);
  return { [term]: roundFloat(Number(valueAt(creature.stats, stat)) - sum(added)), ...added };
}
