import type { DamageType } from "../engine/rule-set.ts";
import type { GritHouse } from "./house.ts";

export const ATTRIBUTES = ["strength", "dexterity", "stamina", "wits"] as const;
export const ABILITIES = ["athletics", "brawl", "dodge", "melee", "archery", "ride"] as const;
export const WEAPON_ABILITIES = ["melee", "brawl", "archery"] as const;
export const LEVELS = ["bruised", "hurt", "wounded", "mauled", "crippled", "incapacitated"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Ability = (typeof ABILITIES)[number];
export type Level = (typeof LEVELS)[number];

export const DEFAULT_BOXES: Record<Level, number> = {
  bruised: 3,
  hurt: 2,
  wounded: 2,
  mauled: 1,
  crippled: 1,
  incapacitated: 1,
};

/** An action that nothing has been taken from. Standing up takes one of its two parts. */
export const WHOLE_ACTION = 2;

export const SLOTS = ["actionA", "actionB"] as const;
export type Slot = (typeof SLOTS)[number];

/** Attributes run from 1 to 5 and abilities from 0 to 5; monsters may have up to 10. */
export interface GritStats extends Record<Attribute | Ability, number> {
  /** Armour of its own, in soak dice: hide, bone. */
  hide: number;
  /** How many health boxes each level has. */
  boxes: Record<Level, number>;
  /** Boxes that are marked. */
  bashing: number;
  lethal: number;
  /** What is left of this round's actions: 2 is whole, 1 partly used, 0 spent. */
  actionA: number;
  actionB: number;
  /** Dodges and parries made this round. */
  defences: number;
  /** How much of its harm has had first aid. */
  treated?: number;
}

export interface GritTypes {
  stats: GritStats;
  /** The soak dice of the best equipped armour, and whether a melee weapon or a shield is there to parry with. */
  gear: { armour: number; guard: boolean };
  weapon: {
    /** Dice added to Strength. */
    damage: number;
    /** Otherwise bashing. */
    lethal: boolean;
    /** Decides what a wound does to a leg. */
    damageType: DamageType;
    ability: (typeof WEAPON_ABILITIES)[number];
  };
  /** Light 3, medium 5, heavy 6, plate 7. A shield soaks nothing. */
  armour: { soak: number };
  house: GritHouse;
}
