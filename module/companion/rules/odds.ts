import { roundFloat } from "../../rules/util/round.ts";
import { type KnockbackOutcome, OUTCOMES, outcomeOf } from "../../rules/impact/outcomes.ts";

export interface Scaling {
  threshold: number;
  scale: number;
}

export interface Throw {
  count: number;
  faces: number;
  plus: number;
}

/** Damage counts in full up to the threshold, and by the scale beyond it. */
export function difficultyOf(damage: number, { threshold, scale }: Scaling): number {
  return Math.floor(roundFloat(Math.min(damage, threshold) + Math.max(0, damage - threshold) * scale));
}

/** By the sum of the faces. */
export function chancesOfSums(count: number, faces: number): number[] {
  if (count === 0) return [1];
  const fewer = chancesOfSums(count - 1, faces);
  return Array.from({ length: count * faces + 1 }, (_, sum) =>
    fewer.slice(Math.max(0, sum - faces), sum).reduce((total, chance) => total + chance / faces, 0),
  );
}

export function outcomeOdds(
  { count, faces, plus }: Throw,
  difficulty: number,
  sixKnocksOver = false,
): Record<KnockbackOutcome, number> {
  const odds = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<KnockbackOutcome, number>;
  for (const [sum, chance] of chancesOfSums(count, faces).entries())
    odds[outcomeOf(difficulty, sum + plus, sixKnocksOver)] += chance;
  return odds;
}
