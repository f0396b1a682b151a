// Grit as a library: plain data in and out, dice given as faces.
import { expectFaces, expectHouse, expectName, expectNumber, expectObject, optionalFlag } from "../util/expect.ts";
import { sum } from "../engine/text.ts";
import { chances, FACES, heldDifficulty, type Tally, tally, USUAL_DIFFICULTY } from "./dice.ts";
import { GRIT_HOUSE, type GritHouse } from "./house.ts";
import { LEVELS, type Level } from "./types.ts";
import { footingTerms, INJURED, type Injured, type Landing, landingOf } from "./tables.ts";

export { fallDamage } from "./falls.ts";
export type { GritHouse, Injured, Landing, Level, Tally };

const LARGEST_POOL = 1000;

function expectDifficulty(difficulty: unknown = USUAL_DIFFICULTY): number {
  return expectNumber("difficulty", difficulty, { whole: true });
}

/** Counts a throw of d10s. The difficulty is 6 unless given, and is held within 2 to 10. */
export function roll(input: { dice: readonly number[]; difficulty?: number }, house?: Partial<GritHouse>): Tally {
  const { dice, difficulty } = expectObject("input", input);
  expectHouse(GRIT_HOUSE, house);
  return tally(expectFaces("dice", dice, FACES), expectDifficulty(difficulty));
}

/** The exact chances, from 0 to 1, of at least one success and of a botch. A negative pool is empty. */
export function odds(
  input: { pool: number; difficulty?: number },
  house?: Partial<GritHouse>,
): { success: number; botch: number } {
  const { pool, difficulty } = expectObject("input", input);
  expectHouse(GRIT_HOUSE, house);
  const count = expectNumber("pool", pool, { whole: true, max: LARGEST_POOL });
  const { atLeast, botch } = chances(count, expectDifficulty(difficulty));
  return { success: atLeast(1), botch };
}

/** The difficulty of the roll that a health level calls for, or null where none is made. */
export function footingDifficulty(
  input: { level: Level; injured: Injured; militarySaddle?: boolean },
  house?: Partial<GritHouse>,
): number | null {
  const { level, injured, militarySaddle } = expectObject("input", input);
  const terms = footingTerms(
    expectName("level", level, LEVELS),
    expectName("injured", injured, INJURED),
    optionalFlag("militarySaddle", militarySaddle),
    expectHouse(GRIT_HOUSE, house),
  );
  return terms && heldDifficulty(sum(terms));
}

/** How a rider lands when the mount is killed or knocked out, from the dice of Dexterity + Ride. */
export function landing(input: { dice: readonly number[] }, house?: Partial<GritHouse>): { outcome: Landing } {
  const dice = expectFaces("dice", expectObject("input", input).dice, FACES);
  return { outcome: landingOf(tally(dice, expectHouse(GRIT_HOUSE, house).landingDifficulty)) };
}
