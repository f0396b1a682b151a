import { mapTerms, sum, type Terms, withoutZeros } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";

export function roundedTerms(terms: Terms): Terms {
  return withoutZeros(mapTerms(terms, roundFloat));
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
  const chance = within(round(roundFloat(sum(open) + sum(secret))), min, max);
  return { chance, open: roundedTerms(open), secret: roundedTerms(secret) };
}

export const BEST_CHANCE = 95;
