// Ground as a library: plain data in and out.
import { POSTURES } from "../engine/creature.ts";
import { doorTo, flag, modifier, number, objectOf, oneOf, optional } from "../util/expect.ts";
import { type Defender, defence as defenceOf } from "./defence.ts";
import { GROUND_HOUSE, type GroundHouse } from "./house.ts";
import { wrestleChance as chanceToThrow, type Thrower, type Thrown } from "./wrestle-chance.ts";

export type { Defender, GroundHouse, Thrower, Thrown };

const guarded = doorTo<GroundHouse>(GROUND_HOUSE);
const [amount, count] = [optional(number({ min: 0 })), optional(number({ min: 0, step: 1 }))];
const WRESTLER = { strength: number(), wrestling: number(), kitKg: amount, woundPenalty: amount };

/** Defence before ward and wounds. */
export const defence = guarded(defenceOf, {
  own: number(),
  weapon: modifier,
  shield: amount,
  posture: optional(oneOf(POSTURES)),
  closed: flag,
});

/** The chance, in per cent, that a throw succeeds. */
export const wrestleChance = guarded(chanceToThrow, {
  thrower: objectOf<Thrower>({ ...WRESTLER, winded: flag }),
  target: objectOf<Thrown>({ ...WRESTLER, defence: modifier, reeling: flag, friends: count, slipperySteps: count }),
  modifier,
});
