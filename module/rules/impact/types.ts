import type { DamageType } from "../engine/rule-set.ts";
import type { ImpactHouse } from "./house.ts";

export const CHARACTERISTICS = ["strength", "coordination", "perception", "willpower"] as const;
export const SKILLS = ["athletics", "riding", "combat", "tactics", "melee", "brawling", "missile"] as const;
export const SPECIALISMS = ["acrobatics", "horsemanship"] as const;
export const WEAPON_SKILLS = ["melee", "brawling", "missile"] as const;
export const WOUND_LEVELS = ["scratch", "light", "medium", "serious", "critical", "mortal"] as const;

export type WoundLevel = (typeof WOUND_LEVELS)[number];
export type Stat = (typeof CHARACTERISTICS | typeof SKILLS | typeof SPECIALISMS)[number];

/** A specialism of the creature's own. One that does not `always` apply is ticked where it does. */
export interface OwnSpecialism {
  name: string;
  skill: (typeof SKILLS)[number];
  value: number;
  always: boolean;
}

/** Characteristics, skills and specialisms may have half points. */
export interface ImpactStats extends Record<Stat, number> {
  /** Armour of its own: hide, bone. */
  hide: number;
  /** It makes no pain rolls. */
  painless?: boolean;
  /** What pain has done to it this round. */
  pain?: { staggered: boolean; stunned: boolean };
  specialisms?: OwnSpecialism[];
  /** What is left of this round's roll, and that roll. */
  actionPoints: { value: number; max: number };
  /** Metres moved this round; the cost of moving is rounded up once, not at each step. */
  moved: number;
  /** How many of each. */
  wounds: Record<WoundLevel, number>;
  /** How many of each have had first aid. */
  aided?: Record<WoundLevel, number>;
  /** How much harm had first aid under 0.2.0, whose cards can still take it back. The next rest or aid moves it into `aided`. */
  treated?: number;
}

export interface ImpactTypes {
  stats: ImpactStats;
  /** The best equipped armour, and the skill of the best equipped weapon or shield to block with. */
  gear: { armour: number; guard?: (typeof WEAPON_SKILLS)[number] };
  weapon: {
    rating: number;
    /** Added to the attack. */
    bonus: number;
    /** Action points. */
    cost: number;
    damageType: DamageType;
    skill: (typeof WEAPON_SKILLS)[number];
  };
  armour: { protection: number };
  house: ImpactHouse;
}
