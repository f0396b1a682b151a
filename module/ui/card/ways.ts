// Which of the ways to answer a prompt are worth a button.
import type { Choice, Part } from "../../rules/engine/question.ts";

/** A choice with one number of dice. */
export interface Way {
  choice: Choice;
  count: number;
  /** For each of the part's outcomes, from the best to the worst. */
  chances?: number[];
  saves: number;
  isRecommended: boolean;
}

const SLACK = 1e-9;

/** For each outcome, by how much `one` is likelier than `other` to do at least that well. */
function leads({ chances: one = [] }: Way, { chances: other = [] }: Way): number[] {
  let lead = 0;
  return one.map((chance, index) => {
    lead += chance - (other[index] ?? 0);
    return Math.abs(lead) < SLACK ? 0 : lead;
  });
}

/** Choices with no cost in points may differ in what their odds do not show, as a dodge does from a parry. */
function isNoDearer(one: Way, other: Way): boolean {
  const [mine, theirs] = [one.choice.cost, other.choice.cost];
  const isComparable = one.choice === other.choice || (mine !== undefined && theirs !== undefined && mine <= theirs);
  return isComparable && !!one.chances && !!other.chances;
}

function replaces(one: Way, other: Way): boolean {
  return isNoDearer(one, other) && one.saves === other.saves && leads(one, other).every((lead) => lead === 0);
}

function beats(one: Way, other: Way): boolean {
  const all = leads(one, other);
  const isBetter = all.some((lead) => lead > 0) || one.saves > other.saves;
  return isNoDearer(one, other) && isBetter && all.every((lead) => lead >= 0);
}

/** The way that is likeliest to go best, and the one that is least likely to go worst. Of equals, the first. */
function boldAndSafe(ways: Way[]): Way[] {
  const best = (decisive: (all: number[]) => number | undefined): Way =>
    ways.reduce((found, next) => ((decisive(leads(next, found)) ?? 0) > 0 ? next : found));
  return ways.length > 0 ? [best((all) => all.find(Boolean)), best((all) => all.findLast(Boolean))] : [];
}

/**
 * The recommended way comes first, then those with something to be said for them. The `others` differ from all of
 * those, but seldom for the better. A way that comes to the same as another and is no cheaper is left out.
 */
export function waysOf({ choices, automatic }: Part): { shown: Way[]; others: Way[] } {
  const all = choices
    .flatMap((choice) =>
      choice.counts.map((count, index) => ({
        choice,
        count,
        chances: choice.odds?.[index],
        saves: choice.saves?.[index] ?? 0,
        isRecommended: choice.id === automatic.choice && count === automatic.count,
      })),
    )
    .sort((a, b) => Number(b.isRecommended) - Number(a.isRecommended));
  const distinct = all.filter((way, index) => !all.slice(0, index).some((earlier) => replaces(earlier, way)));
  const best = choices.flatMap((choice) => boldAndSafe(distinct.filter((way) => way.choice === choice)));
  const isShown = (way: Way): boolean =>
    way.isRecommended || (best.includes(way) && !best.some((other) => beats(other, way)));
  return { shown: distinct.filter(isShown), others: distinct.filter((way) => !isShown(way)) };
}
