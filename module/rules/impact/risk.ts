import { type Field, LIMITS, numberField } from "../core/field.ts";
import type { Play, Script, View } from "../core/play.ts";
import type { Preview } from "../core/rule-set.ts";
import { sum, type Terms, type Text } from "../core/text.ts";
import { chanceOf, DIE_PRICE, FACES, mostDice, totalOf } from "./dice.ts";
import type { ImpactTypes } from "./types.ts";

export const MODIFIER_FIELD: Field = numberField("modifier", "field.modifier", 0, {
  min: -LIMITS.modifier,
  max: LIMITS.modifier,
});

export function modifierOf({ event }: View<ImpactTypes>): number {
  return Number(event.inputs.modifier ?? 0);
}

export function diceField(terms: Terms, initial: "all" | "none"): Field {
  const max = mostDice(sum(terms));
  return numberField("dice", "impact.field.dice", initial === "all" ? max : 0, { min: 0, max, step: 1 });
}

/** The odds of doing worse or better than with no dice. They say nothing of what the roll is up against. */
export function riskPreview({ event }: View<ImpactTypes>, label: Text, terms: Terms): Preview {
  const value = sum(terms);
  const count = Math.min(mostDice(value), Number(event.inputs.dice ?? 0));
  const chance = (sign: number): number => chanceOf(value, count, (total) => Math.sign(total - value) === sign);
  return {
    figure: { label, value, terms },
    odds: {
      outcomes: [
        { label: "impact.risk.better", tone: "good" },
        { label: "impact.risk.same", tone: "fair" },
        { label: "impact.risk.worse", tone: "bad" },
      ],
      chances: [chance(1), chance(0), chance(-1)],
    },
  };
}

interface Risk {
  id: string;
  who: string;
  label: Text;
  terms: Terms;
  count: number;
}

/** Rolls on a value with as many of the wanted dice as it allows, and notes the roll. */
export function* risk(play: Play<ImpactTypes>, { id, who, label, terms, count }: Risk): Script<number> {
  const value = sum(terms);
  const risked = Math.min(count, mostDice(value));
  const dice = yield* play.roll(id, who, risked, FACES, value - risked * DIE_PRICE);
  const total = totalOf(value, dice);
  play.note({ text: label, of: who, roll: { dice, faces: FACES, total, terms } }, id);
  return total;
}
