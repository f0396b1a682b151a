// Impact as a library: plain data in and out, dice given as faces.
import { DAMAGE_TYPES, LOCATIONS } from "../engine/rule-set.ts";
import { sum, type Terms } from "../engine/text.ts";
import { diceOf, doorTo, flag, type Guard, modifier, number, oneOf, optional, reject } from "../util/expect.ts";
import { FACES, mostDice } from "./dice.ts";
import * as falls from "./falls.ts";
import { IMPACT_HOUSE, type ImpactHouse } from "./house.ts";
import * as footing from "./knockback.ts";
import { type Pain, pain as painOf, WOUNDS } from "./pain.ts";

export type { Knockback, KnockbackResult } from "./knockback.ts";
export type { KnockbackOutcome } from "./outcomes.ts";
export type { Pain, PainOutcome, PainResult } from "./pain.ts";
export type { ImpactHouse };

const guarded = doorTo<ImpactHouse>(IMPACT_HOUSE);
const extra: Guard = (terms, field) => number()(sum({ ...(terms as Terms) }), field);
const HIT = {
  damageType: oneOf(DAMAGE_TYPES),
  location: oneOf(LOCATIONS),
  impairment: optional(number({ max: 0 })),
  extra,
};
const KNOCKBACK = {
  strength: number(),
  skill: number(),
  damage: number({ min: 0 }),
  ...HIT,
  mounted: flag,
  atBrink: flag,
  modifier,
  actionPoints: optional(number({ min: 0 })),
};

/** How many dice may be risked depends on the roll's value. */
function allowing<Result extends { value: number }>(dice: readonly number[] = [], result: Result): Result {
  const most = mostDice(result.value);
  return dice.length > most ? reject("dice", `at most ${most} at a value of ${result.value}`, dice.length) : result;
}

export const knockback = guarded(
  (input: footing.Knockback & { dice: readonly number[] }, house) =>
    allowing(input.dice, footing.knockback(input, house)),
  { ...KNOCKBACK, dice: diceOf(FACES) },
);

export const odds = guarded(
  (input: footing.Knockback & { diceCount: number }, house) => {
    const { value } = footing.knockback({ ...input, dice: [] }, house);
    number({ max: mostDice(value) })(input.diceCount, "diceCount");
    return footing.odds(input, house);
  },
  { ...KNOCKBACK, diceCount: number({ min: 0, step: 1 }) },
);

/** The count that an automatic roll would risk. */
export const bestDiceCount = guarded(footing.bestDiceCount, KNOCKBACK);

export const pain = guarded((input: Pain) => allowing(input.dice, painOf(input)), {
  willpower: number(),
  combat: number(),
  ...HIT,
  wound: oneOf(WOUNDS),
  dice: optional(diceOf(FACES)),
});

/** The basic damage of a fall: a blunt hit that armour reduces and no soak does. */
export const fallDamage = guarded(falls.fallDamage, { metres: number({ min: 0 }) });
