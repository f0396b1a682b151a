import { DAMAGE_TYPES } from "../../rules/engine/rule-set.ts";
import {
  ABILITIES,
  ATTRIBUTES,
  DEFAULT_BOXES,
  type GritTypes,
  LEVELS,
  WEAPON_ABILITIES,
  WHOLE_ACTION,
} from "../../rules/grit/types.ts";
import {
  choiceEntry,
  flagEntry,
  forEachOf,
  groupEntry,
  type Input,
  numberEntry,
  type Section,
  spent,
} from "../entries.ts";

const MOST_DOTS = 10;
const MOST_BOXES = 20;

function count(label: string, initial: number, max: number, min = 0): Input {
  return numberEntry(label, initial, { min, max, step: 1 });
}

const TRAINED = { athletics: 1, brawl: 1, dodge: 1, melee: 2, archery: 0, ride: 0 };

export const ACTOR: Section<GritTypes["stats"]> = {
  ...forEachOf(ATTRIBUTES, (stat) => count(`grit.stat.${stat}`, 2, MOST_DOTS, 1)),
  ...forEachOf(ABILITIES, (stat) => count(`grit.stat.${stat}`, TRAINED[stat], MOST_DOTS)),
  hide: count("grit.sheet.hide", 0, 20),
  boxes: groupEntry(
    forEachOf(LEVELS, (level) =>
      count(`grit.level.${level}`, DEFAULT_BOXES[level], MOST_BOXES, level === "incapacitated" ? 1 : 0),
    ),
  ),
  bashing: spent(count("grit.harm.bashing", 0, MOST_BOXES * LEVELS.length)),
  lethal: spent(count("grit.harm.lethal", 0, MOST_BOXES * LEVELS.length)),
  actionA: count("", WHOLE_ACTION, WHOLE_ACTION),
  actionB: count("", WHOLE_ACTION, WHOLE_ACTION),
  defences: count("", 0, 1e6),
  treated: numberEntry("", 0, { min: 0, max: 1e6, step: 1 }),
};

export const WEAPON: Section<GritTypes["weapon"]> = {
  damage: count("grit.sheet.weaponDamage", 2, 20, -10),
  lethal: flagEntry("grit.field.lethal", true),
  damageType: choiceEntry("field.damageType", "cutting", DAMAGE_TYPES, "damageType"),
  ability: choiceEntry("grit.field.ability", "melee", WEAPON_ABILITIES, "grit.stat"),
};

export const ARMOUR: Section<GritTypes["armour"]> = { soak: count("grit.sheet.soakDice", 3, 20) };

export const SKILL = {
  rating: count("skills.sheet.rating", 1, MOST_DOTS),
  base: choiceEntry("skills.field.base", "wits", ATTRIBUTES, "grit.stat"),
};
