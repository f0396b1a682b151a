import type { DamageType, HitLocation } from "../engine/rule-set.ts";
import { sum, type Terms, withoutZeros } from "../engine/text.ts";
import { chanceOf, countThrows, diceCounts, FACES, mostDice, totalOf } from "./dice.ts";
import type { ImpactHouse } from "./house.ts";
import { blowTerms, type Effect, effectOf, type KnockbackOutcome, OUTCOMES, outcomeOf } from "./outcomes.ts";

export interface Knockback {
  strength: number;
  /** Athletics, or Riding for a rider, with its specialisms. */
  skill: number;
  /** Basic damage, before armour and soak. */
  damage: number;
  damageType: DamageType;
  location: HitLocation;
  mounted?: boolean;
  /** From older wounds: 0 or negative. */
  impairment?: number;
  modifier?: number;
  /** Further terms, such as bonuses. */
  extra?: Terms;
  /** A push would bring him to a ledge. */
  atBrink?: boolean;
  /** Left out, he has enough. */
  actionPoints?: number;
}

export interface KnockbackResult extends Effect {
  value: number;
  terms: Terms;
  total: number;
  outcome: KnockbackOutcome;
}

interface Check {
  value: number;
  terms: Terms;
  outcomeAt(total: number): KnockbackOutcome;
  effectAt(total: number): Effect;
}

function checkOf(input: Knockback, { sixKnocksOver }: ImpactHouse): Check {
  const { damage, mounted = false, impairment = 0, modifier = 0, actionPoints: points = Infinity } = input;
  const terms = withoutZeros({
    strength: input.strength,
    [mounted ? "riding" : "athletics"]: input.skill,
    ...blowTerms(input.damageType, input.location, mounted),
    impairment,
    ...input.extra,
    modifier,
  });
  const outcomeAt = (total: number): KnockbackOutcome => outcomeOf(damage, total, sixKnocksOver);
  return { value: sum(terms), terms, outcomeAt, effectAt: (total) => effectOf(outcomeAt(total), points, mounted) };
}

export function knockback(input: Knockback & { dice: readonly number[] }, house: ImpactHouse): KnockbackResult {
  const { value, terms, outcomeAt, effectAt } = checkOf(input, house);
  const total = totalOf(value, input.dice);
  return { value, terms, total, outcome: outcomeAt(total), ...effectAt(total) };
}

export function odds(input: Knockback & { diceCount: number }, house: ImpactHouse): Record<KnockbackOutcome, number> {
  const { value, outcomeAt } = checkOf(input, house);
  const count = input.diceCount;
  const chances = OUTCOMES.map((outcome) => [outcome, chanceOf(value, count, (total) => outcomeAt(total) === outcome)]);
  return Object.fromEntries(chances);
}

/**
 * The count with the best chance of staying steady, then the least chance of falling, then the fewest dice. At a brink,
 * the least chance of being pushed comes before all those.
 */
export function bestDiceCount(input: Knockback, house: ImpactHouse): number {
  const { value, outcomeAt, effectAt } = checkOf(input, house);
  const ranked = diceCounts(value).map((count) => {
    const scale = BigInt(FACES) ** BigInt(mostDice(value) - count);
    return {
      count,
      over: input.atBrink ? scale * countThrows(value, count, (total) => effectAt(total).pushMetres > 0) : 0n,
      steady: scale * countThrows(value, count, (total) => outcomeAt(total) === "steady"),
      falls: scale * countThrows(value, count, (total) => effectAt(total).falls),
    };
  });
  return ranked.reduce((best, next) =>
    (best.over - next.over || next.steady - best.steady || best.falls - next.falls) > 0n ? next : best,
  ).count;
}
