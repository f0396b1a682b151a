import { sum, type Terms, withoutZeros } from "../core/text.ts";

/** Takes off the noise of binary fractions, so that a half is a half when it is rounded or compared. */
export function tidy(value: number): number {
  return Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 + 0 : value;
}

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
