import { scoreTerms } from "../mechanics/bonus.ts";
import type { Creature } from "../engine/creature.ts";
import type { Field } from "../engine/field.ts";
import type { View } from "../engine/play.ts";
import type { Tick } from "../engine/question.ts";
import { type Terms, text } from "../engine/text.ts";
import type { ImpactTypes, OwnSpecialism, Stat } from "./types.ts";

type Fighter = Creature<ImpactTypes>;
type Listed = OwnSpecialism & { id: string };

/** Cards keep a copy of the specialisms, and a prompt has odds for each way to tick them. */
export const MOST_SPECIALISMS = 12;
export const MOST_TICKS = 3;
export const LONGEST_SPECIALISM = 60;

function listed({ stats }: Fighter): Listed[] {
  return (stats.specialisms ?? [])
    .slice(0, MOST_SPECIALISMS)
    .map((each, index) => ({ ...each, id: `specialism${index}` }));
}

function termsOf(specialisms: Listed[]): Terms {
  return Object.fromEntries(specialisms.map(({ id, name, value }) => [id, { name, value }]));
}

/** The stats of a roll, each skill with the specialisms that always apply to it. */
export function statTerms(fighter: Fighter, ...stats: Stat[]): Terms {
  const counted = (stat: Stat): Terms =>
    termsOf(listed(fighter).filter(({ skill, always }) => always && skill === stat));
  return Object.assign({}, ...stats.flatMap((stat) => [scoreTerms(fighter, stat), counted(stat)]));
}

export function ticksFor(fighter: Fighter, ...stats: Stat[]): Tick[] {
  return listed(fighter)
    .filter(({ skill, always }) => !always && stats.includes(skill))
    .slice(0, MOST_TICKS)
    .map(({ id, name, value, skill }) => ({
      id,
      label: text("impact.tick", { name: { plain: name }, value, skill: text(`impact.stat.${skill}`) }),
    }));
}

export function tickedTerms(fighter: Fighter, ticked: string[]): Terms {
  return termsOf(listed(fighter).filter(({ id }) => ticked.includes(id)));
}

export function tickFields({ actor }: View<ImpactTypes>, ...stats: Stat[]): Field[] {
  return ticksFor(actor, ...stats).map((tick) => ({ ...tick, kind: "flag", initial: false }));
}

/** The terms of what was ticked in the dialog. */
export function declaredTerms({ actor, event: { inputs } }: View<ImpactTypes>): Terms {
  return tickedTerms(
    actor,
    Object.keys(inputs).filter((id) => inputs[id] === true),
  );
}
