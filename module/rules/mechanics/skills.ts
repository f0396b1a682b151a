// Skills of a creature's own, which are rolled by name beside its rule set's stats.
import type { OwnSkill } from "../engine/creature.ts";
import type { Field } from "../engine/field.ts";
import type { View } from "../engine/play.ts";
import { type Terms, type Text, text } from "../engine/text.ts";

/** By id, the key of each stat's name. */
export type StatLabels = Record<string, string>;

const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A skill is rolled by its name, so one that is taken gets a number: "Riding (2)". */
export function freeName(name: string, taken: string[], count = 1): string {
  const numbered = count === 1 ? name : `${name} (${count})`;
  return taken.some((other) => isSameName(other, numbered)) ? freeName(name, taken, count + 1) : numbered;
}

export function skillNamed(skills: OwnSkill[], name: unknown): OwnSkill | undefined {
  return skills.find((skill) => isSameName(skill.name, String(name)));
}

/** The skills that any of these creatures has, each once. */
export function skillsAmong(view: View, creatures: string[]): OwnSkill[] {
  const all = creatures.flatMap((who) => view.skills(who));
  return all.filter((skill) => skillNamed(all, skill.name) === skill);
}

export function statName(labels: StatLabels, stat: string): Text {
  return Object.hasOwn(labels, stat) ? text(`${labels[stat]}`) : text("skills.own", { skill: { plain: stat } });
}

/** A choice among the stats and these skills. */
export function statField(id: string, label: Text, initial: string, labels: StatLabels, skills: OwnSkill[]): Field {
  const names = Object.fromEntries(skills.map(({ name }) => [name, name]));
  return { kind: "choice", id, label, initial, choices: { ...labels, ...names }, names };
}

/** A skill that the creature lacks counts as 0. */
export function skillTerms(view: View, who: string, name: string): Terms {
  return { ownSkill: { name, value: skillNamed(view.skills(who), name)?.rating ?? 0 } };
}
