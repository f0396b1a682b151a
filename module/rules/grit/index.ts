// Grit as a library: plain data in and out, dice given as faces.
import { sum } from "../engine/text.ts";
import { diceOf, doorTo, flag, number, oneOf, optional } from "../util/expect.ts";
import { chances, FACES, heldDifficulty, type Tally, tally, USUAL_DIFFICULTY } from "./dice.ts";
import * as falls from "./falls.ts";
import { GRIT_HOUSE, type GritHouse } from "./house.ts";
import { footingTerms, INJURED, type Injured, type Landing, landingOf } from "./tables.ts";
import { LEVELS, type Level } from "./types.ts";

export type { GritHouse, Injured, Landing, Level, Tally };

const LARGEST_POOL = 1000;

const guarded = doorTo<GritHouse>(GRIT_HOUSE);
const [dice, difficulty] = [diceOf(FACES), optional(number({ step: 1 }))];

/** Counts a throw of d10s. The difficulty is 6 unless given, and is held within 2 to 10. */
export const roll = guarded(
  (input: { dice: readonly number[]; difficulty?: number }): Tally =>
    tally(input.dice, input.difficulty ?? USUAL_DIFFICULTY),
  { dice, difficulty },
);

/** The exact chances, from 0 to 1, of at least one success and of a botch. A negative pool is empty. */
export const odds = guarded(
  (input: { pool: number; difficulty?: number }): { success: number; botch: number } => {
    const { atLeast, botch } = chances(input.pool, input.difficulty ?? USUAL_DIFFICULTY);
    return { success: atLeast(1), botch };
  },
  { pool: number({ max: LARGEST_POOL, step: 1 }), difficulty },
);

/** The difficulty of the roll that a health level calls for, or null where none is made. */
export const footingDifficulty = guarded(
  (input: { level: Level; injured: Injured; militarySaddle?: boolean }, house): number | null => {
    const terms = footingTerms(input.level, input.injured, input.militarySaddle ?? false, house);
    return terms && heldDifficulty(sum(terms));
  },
  { level: oneOf(LEVELS), injured: oneOf(INJURED), militarySaddle: flag },
);

/** How a rider lands when the mount is killed or knocked out, from the dice of Dexterity + Ride. */
export const landing = guarded(
  (input: { dice: readonly number[] }, house): { outcome: Landing } => ({
    outcome: landingOf(tally(input.dice, house.landingDifficulty)),
  }),
  { dice },
);

/** The health levels that a fall costs. They are not soaked. */
export const fallDamage = guarded(falls.fallDamage, { metres: number({ min: 0 }) });
