import { roundFloat } from "../util/round.ts";
import type { DamageType, HitLocation } from "../engine/rule-set.ts";
import { sum, type Terms, withoutZeros } from "../engine/text.ts";
import { totalOf } from "./dice.ts";

export const PAIN_OUTCOMES = ["none", "staggered", "stunned", "senseless"] as const;
export type PainOutcome = (typeof PAIN_OUTCOMES)[number];

/** From this total on, the pain does nothing. */
export const BEARABLE = 7;
const STUNNING = 3;

const BY_DAMAGE_TYPE: Record<DamageType, number> = { impaling: 2, cutting: 0, blunt: -2 };
const BY_LOCATION: Partial<Record<HitLocation, number>> = { head: -3, groin: -3, arm: 3, hand: 3, leg: 3 };
const BY_WOUND = { scratch: 6, light: 3, medium: 0, serious: -3, critical: -6 };
export const WOUNDS = Object.keys(BY_WOUND);

export interface Pain {
  willpower: number;
  combat: number;
  damageType: DamageType;
  location: HitLocation;
  wound: keyof typeof BY_WOUND;
  /** From older wounds: 0 or negative. */
  impairment?: number;
  /** Further terms, such as what effects add. */
  extra?: Terms;
  /** The faces of the dice that are risked, if any. */
  dice?: readonly number[];
}

export interface PainResult {
  value: number;
  terms: Terms;
  total: number;
  outcome: PainOutcome;
}

function outcomeOf(total: number): PainOutcome {
  if (total <= 0) return "senseless";
  if (total <= STUNNING) return "stunned";
  return total < BEARABLE ? "staggered" : "none";
}

export function pain({ willpower, combat, impairment = 0, dice = [], ...input }: Pain): PainResult {
  const terms = withoutZeros({
    willpower,
    combat,
    damageType: BY_DAMAGE_TYPE[input.damageType],
    location: BY_LOCATION[input.location] ?? 0,
    thisWound: BY_WOUND[input.wound],
    impairment,
    ...input.extra,
  });
  const value = roundFloat(sum(terms));
  const total = roundFloat(totalOf(value, dice));
  return { value, terms, total, outcome: outcomeOf(total) };
}
