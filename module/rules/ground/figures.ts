import { sum, type Terms, withoutZeros } from "../core/text.ts";
import { tidy } from "../core/tidy.ts";

export function tidyTerms(terms: Terms): Terms {
  return withoutZeros(Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, tidy(value)])));
}

export function within(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A chance in per cent. */
export interface Chance {
  chance: number;
  /** The terms that give nothing away about the target, and those that do. */
  open: Terms;
  secret: Terms;
}

export function chanceOf(
  open: Terms,
  secret: Terms,
  round: (value: number) => number,
  min: number,
  max = BEST_CHANCE,
): Chance {
  const chance = within(round(tidy(sum(open) + sum(secret))), min, max);
  return { chance, open: tidyTerms(open), secret: tidyTerms(secret) };
}

export const BEST_CHANCE = 95;
