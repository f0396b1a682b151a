import { expectFaces, expectHouse, expectName, expectNumber, expectObject, optionalNumber } from "../util/expect.ts";
import { roundFloat } from "../util/round.ts";
import { DAMAGE_TYPES, type DamageType, type HitLocation, LOCATIONS } from "../engine/rule-set.ts";
import { sum, type Terms, withoutZeros } from "../engine/text.ts";
import { FACES, mostDice, totalOf } from "./dice.ts";
import { IMPACT_HOUSE, type ImpactHouse } from "./house.ts";

export const PAIN_OUTCOMES = ["none", "staggered", "stunned", "senseless"] as const;
export type PainOutcome = (typeof PAIN_OUTCOMES)[number];

/** From this total on, the pain does nothing. */
export const BEARABLE = 7;
const STUNNING = 3;

const BY_DAMAGE_TYPE: Record<DamageType, number> = { impaling: 2, cutting: 0, blunt: -2 };
const BY_LOCATION: Partial<Record<HitLocation, number>> = { head: -3, groin: -3, arm: 3, hand: 3, leg: 3 };
const BY_WOUND = { scratch: 6, light: 3, medium: 0, serious: -3, critical: -6 };
const WOUNDS = Object.keys(BY_WOUND) as Pain["wound"][];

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

export function pain(input: Pain, house?: Partial<ImpactHouse>): PainResult {
  expectHouse(IMPACT_HOUSE, house);
  const terms = withoutZeros({
    willpower: expectNumber("willpower", expectObject("input", input).willpower),
    combat: expectNumber("combat", input.combat),
    damageType: BY_DAMAGE_TYPE[expectName("damageType", input.damageType, DAMAGE_TYPES)],
    location: BY_LOCATION[expectName("location", input.location, LOCATIONS)] ?? 0,
    thisWound: BY_WOUND[expectName("wound", input.wound, WOUNDS)],
    impairment: optionalNumber("impairment", input.impairment, { max: 0 }),
    ...input.extra,
  });
  const value = roundFloat(expectNumber("extra", sum(terms)));
  const dice = input.dice === undefined ? [] : expectFaces("dice", input.dice, FACES);
  if (dice.length > mostDice(value)) {
    throw new RangeError(`dice must be at most ${mostDice(value)} at a value of ${value}, not ${dice.length}`);
  }
  const total = roundFloat(totalOf(value, dice));
  return { value, terms, total, outcome: outcomeOf(total) };
}
