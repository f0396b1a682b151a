import { DAMAGE_TYPES } from "../../rules/engine/rule-set.ts";
import { type GroundTypes, HANDLINGS, ORDINARY_MAN } from "../../rules/ground/types.ts";
import {
  choiceEntry,
  type Entry,
  flagEntry,
  forEachOf,
  groupEntry,
  keyedEntry,
  numberEntry,
  type Section,
  spent,
} from "../entries.ts";

export const POOLS = ["health", "actionPoints", "wind"] as const;

function whole(label: string, initial: number, min: number, max: number): Entry {
  return numberEntry(`ground.${label}`, initial, { min, max, step: 1 });
}

function pool(name: (typeof POOLS)[number]): Entry {
  const { value, max } = ORDINARY_MAN[name];
  return groupEntry({
    // A throw costs one and a half strokes, so wind may come in halves.
    value: spent(numberEntry(`ground.stat.${name}`, value, { min: 0, max: 1000, step: name === "wind" ? 0.5 : 1 })),
    max: whole(`most.${name}`, max, 1, 1000),
  });
}

export const ACTOR: Section<GroundTypes["stats"]> = {
  // Men range up to 20 and 50; the rest is room for giants and heroes.
  strength: whole("stat.strength", ORDINARY_MAN.strength, 1, 100),
  ...forEachOf(["weaponSkill", "wrestling", "defence", "nerve", "hide"], (stat) =>
    whole(`stat.${stat}`, ORDINARY_MAN[stat], 0, 100),
  ),
  ...forEachOf(POOLS, pool),
  closed: keyedEntry(flagEntry("", true)),
  freeBlowUsed: flagEntry(""),
  lastTurn: numberEntry("", 0, { min: 0, max: 1e6 }),
  treated: numberEntry("", 0, { min: 0, max: 1e6, step: 1 }),
};

export const WEAPON: Section<GroundTypes["weapon"]> = {
  dice: whole("item.dice", 2, 0, 20),
  bonus: whole("item.bonus", 0, -20, 100),
  damageType: choiceEntry("field.damageType", "cutting", DAMAGE_TYPES, "damageType"),
  worth: whole("item.worth", 5, 0, 100),
  handling: choiceEntry("ground.item.handling", "ordinary", HANDLINGS, "ground.handling"),
};

export const ARMOUR: Section<GroundTypes["armour"]> = {
  stops: whole("item.stops", 2, 0, 100),
  gaps: whole("item.gaps", 0, 0, 100),
  worth: whole("item.shieldWorth", 10, 0, 100),
};

export const SKILL = {
  rating: numberEntry("skills.sheet.rating", 10, { min: 0, max: 100, step: 1 }),
};
