import type { Creature, Weapon } from "../engine/creature.ts";
import type { Play, View } from "../engine/play.ts";
import type { DamageType } from "../engine/rule-set.ts";
import type { GroundHouse } from "./house.ts";

/** How a weapon fares body to body: `long` ones are hampered, a `dagger` or `halfSword` seeks the gaps. */
export const HANDLINGS = ["ordinary", "long", "dagger", "halfSword"] as const;
export type Handling = (typeof HANDLINGS)[number];

export const POOLS = ["health", "actionPoints", "wind"] as const;

export interface Pool {
  value: number;
  max: number;
}

export interface GroundStats {
  /** From 1 to 20. */
  strength: number;
  /** The two skills, from 0 to 50. */
  weaponSkill: number;
  wrestling: number;
  /** His own, before weapon and shield. */
  defence: number;
  nerve: number;
  /** Armour of its own, without gaps: hide, bone. */
  hide: number;
  health: Pool;
  wind: Pool;
  actionPoints: Pool;
  /** The token ids of those whom he is closed with. A link counts only while both hold it. */
  closed: Record<string, boolean>;
  freeBlowUsed: boolean;
  /** The round of the last turn that he has had points for. */
  lastTurn: number;
  /** How much of its harm has had first aid. */
  treated?: number;
}

/** Its damage is `dice` d6 + `bonus`. */
export interface GroundWeapon {
  dice: number;
  bonus: number;
  damageType: DamageType;
  /** What it adds to defence. */
  worth: number;
  handling: Handling;
}

export interface GroundArmour {
  /** The damage that it stops. */
  stops: number;
  /** The chance, in per cent, that a hit finds a gap. */
  gaps: number;
  /** What a shield adds to defence. */
  worth: number;
}

export interface GroundGear {
  /** Everything carried. */
  kg: number;
  /** Of the best armour worn. */
  stops: number;
  gaps: number;
  /** The worth of the best weapon and of the best shield in hand. */
  weapon: number;
  shield: number;
  /** The weapon in hand that he strikes a free blow with. */
  ready?: GroundWeapon;
}

export interface GroundTypes {
  stats: GroundStats;
  gear: GroundGear;
  weapon: GroundWeapon;
  armour: GroundArmour;
  house: GroundHouse;
}

export type Fighter = Creature<GroundTypes>;
export type GroundView = View<GroundTypes>;
export type GroundPlay = Play<GroundTypes>;

export const ORDINARY_MAN: GroundStats = {
  strength: 10,
  weaponSkill: 20,
  wrestling: 20,
  defence: 10,
  nerve: 60,
  hide: 0,
  health: { value: 30, max: 30 },
  wind: { value: 100, max: 100 },
  actionPoints: { value: 9, max: 9 },
  closed: {},
  freeBlowUsed: false,
  lastTurn: 0,
};

export const UNARMED: Weapon<GroundTypes> = {
  name: "ground.unarmed",
  reach: 1,
  range: 0,
  stats: { dice: 1, bonus: -2, damageType: "blunt", worth: 0, handling: "ordinary" },
};
