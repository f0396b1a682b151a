import { DAMAGE_TYPES } from "../../rules/engine/rule-set.ts";
import {
  CHARACTERISTICS,
  type ImpactTypes,
  SKILLS,
  SPECIALISMS,
  WEAPON_SKILLS,
  WOUND_LEVELS,
} from "../../rules/impact/types.ts";
import {
  choiceEntry,
  type Entry,
  flagEntry,
  forEachOf,
  groupEntry,
  listEntry,
  numberEntry,
  type Section,
  spent,
  textEntry,
} from "../entries.ts";

export const MOST_WOUNDS = 999;
const POINTS = { min: 0, max: 200, step: 0.5 };

function score(label: string, initial: number, min: number): Entry {
  return numberEntry(label, initial, { min, max: 30, step: 0.5 });
}

const TRAINED = { athletics: 4, riding: 2, combat: 5, tactics: 3, melee: 5, brawling: 4, missile: 3 };

export const ACTOR: Section<ImpactTypes["stats"]> = {
  ...forEachOf(CHARACTERISTICS, (stat) => score(`impact.stat.${stat}`, 1, -30)),
  ...forEachOf(SKILLS, (stat) => score(`impact.stat.${stat}`, TRAINED[stat], 0)),
  ...forEachOf(SPECIALISMS, (stat) => score(`impact.stat.${stat}`, 0, 0)),
  specialisms: listEntry(
    groupEntry({
      name: textEntry(""),
      skill: choiceEntry("", "athletics", SKILLS, "impact.stat"),
      value: score("", 1, 0),
      always: flagEntry(""),
    }),
  ),
  hide: score("sheet.impact.hide", 0, 0),
  painless: flagEntry("sheet.impact.painless"),
  pain: groupEntry({ staggered: flagEntry(""), stunned: flagEntry("") }),
  actionPoints: groupEntry({
    value: spent(numberEntry("sheet.actionPoints", 6, POINTS)),
    max: numberEntry("", 6, POINTS),
  }),
  moved: numberEntry("", 0, { min: 0, max: 1e6 }),
  wounds: groupEntry(
    forEachOf(WOUND_LEVELS, (level) =>
      spent(numberEntry(`impact.wound.${level}`, 0, { min: 0, max: MOST_WOUNDS, step: 1 })),
    ),
  ),
  aided: groupEntry(forEachOf(WOUND_LEVELS, () => numberEntry("", 0, { min: 0, max: MOST_WOUNDS, step: 1 }))),
  treated: numberEntry("", 0, { min: 0, max: 1e6, step: 1 }),
};

export const WEAPON: Section<ImpactTypes["weapon"]> = {
  rating: numberEntry("sheet.impact.rating", 8, { min: 0, max: 100, step: 0.5 }),
  damageType: choiceEntry("field.damageType", "cutting", DAMAGE_TYPES, "damageType"),
  skill: choiceEntry("sheet.impact.skill", "melee", WEAPON_SKILLS, "impact.stat"),
  bonus: score("sheet.impact.bonus", 0, -30),
  cost: numberEntry("sheet.impact.cost", 3, { min: 0, max: 20, step: 1 }),
};

export const ARMOUR: Section<ImpactTypes["armour"]> = {
  protection: numberEntry("sheet.impact.protection", 3, { min: 0, max: 100, step: 0.5 }),
};

export const SKILL = {
  rating: score("skills.sheet.rating", 3, 0),
  base: choiceEntry("skills.field.base", "perception", CHARACTERISTICS, "impact.stat"),
};
