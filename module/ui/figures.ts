import { say } from "../foundry/words.ts";
import type { Odds, Outcome } from "../rules/core/question.ts";
import type { Preview } from "../rules/core/rule-set.ts";
import { type Terms, text } from "../rules/core/text.ts";
import { type Content, element, numeral, uiWords } from "./dom.ts";

/** The shares of a bar that have room for their figure, and for their name too. */
const ROOM = { figure: 0.2, name: 0.8 };

/** Never rounds a possibility to 0% or a risk to 100%. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

function possible({ outcomes, chances }: Odds): (Outcome & { chance: number })[] {
  return outcomes.map((outcome, index) => ({ ...outcome, chance: chances[index] ?? 0 })).filter((o) => o.chance > 0);
}

function oddsWords(odds: Odds): string {
  return possible(odds)
    .map(({ label, chance }) => `${say(text(label))} ${percent(chance)}`)
    .join(", ");
}

export function oddsBar(odds: Odds): HTMLElement {
  const words = oddsWords(odds);
  return element(
    "span",
    { class: "footing-odds", role: "img", "aria-label": words, "data-tooltip-text": words },
    possible(odds).map(({ label, tone, chance }) =>
      element(
        "span",
        { class: `footing-fill ${tone}`, style: `flex-grow:${chance * 100}` },
        chance >= ROOM.name && `${say(text(label))} `,
        chance >= ROOM.figure && percent(chance),
      ),
    ),
  );
}

export function oddsLegend(outcomes: Outcome[], chances?: number[]): HTMLElement {
  return element(
    "ul",
    "footing-legend",
    outcomes.map(({ label, tone }, index) =>
      element(
        "li",
        "",
        element("span", `footing-fill ${tone}`),
        say(text(label)),
        chances && ` ${percent(chances[index] ?? 0)}`,
      ),
    ),
  );
}

export function termList(terms: Terms): HTMLElement {
  return element(
    "dl",
    "footing-terms",
    Object.entries(terms).map(([name, value], index) =>
      element("div", "", element("dt", "", say(text(`term.${name}`))), element("dd", "", numeral(value, index > 0))),
    ),
  );
}

/** The figure of a preview with its terms, less those that would give away the target's numbers. */
export function figureBlock({ figure }: Preview, knowsTarget: boolean): Content {
  if (!figure) return undefined;
  const terms = Object.entries(figure.terms);
  const shown = terms.filter(([name]) => knowsTarget || !figure.secretTerms?.includes(name));
  return [
    element("p", "footing-figure", element("span", "", say(figure.label)), element("b", "", numeral(figure.value))),
    termList(Object.fromEntries(shown)),
    !knowsTarget && !!figure.secretTerms?.length && element("p", "footing-soft", uiWords("secretTerms")),
  ];
}
