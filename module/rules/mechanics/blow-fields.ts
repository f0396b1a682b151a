// What the `blow` action, and the correction of any hit, have in common in every rule set.
import { choiceField, type Field, LIMITS, numberField } from "../engine/field.ts";
import { DAMAGE_TYPES, LOCATIONS } from "../engine/rule-set.ts";

export const BLOW = { label: "action.blow", icon: "fa-solid fa-burst", targets: "many", anonymous: true } as const;

export const damageField = (initial: number): Field =>
  numberField("damage", "field.damage", initial, { min: 0, max: LIMITS.damage });
export const damageTypeField = (initial: string): Field =>
  choiceField("damageType", "field.damageType", initial, DAMAGE_TYPES, "damageType");
export const locationField = (initial: string): Field =>
  choiceField("location", "field.location", initial, LOCATIONS, "location");
