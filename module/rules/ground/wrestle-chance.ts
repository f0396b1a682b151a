import { type Chance, chanceOf } from "./chance.ts";
import type { GroundHouse } from "./house.ts";

const PER_STRENGTH = 5;
const REELING = 20;
const PER_SLIPPERY_STEP = 10;
const PER_FRIEND = -4;
const LEAST_CHANCE = 10;

interface Wrestler {
  strength: number;
  wrestling: number;
  kitKg?: number;
  /** 0 or positive. */
  woundPenalty?: number;
}

export interface Thrower extends Wrestler {
  winded?: boolean;
}

export interface Thrown extends Wrestler {
  /** Before wounds. */
  defence?: number;
  reeling?: boolean;
  /** How many stand at his shoulder. */
  friends?: number;
  /** How slippery the ground under him is. */
  slipperySteps?: number;
}

/** In per cent. */
export function wrestleChance(
  { thrower, target, modifier = 0 }: { thrower: Thrower; target: Thrown; modifier?: number },
  house: GroundHouse,
): Chance {
  const { kitKg = 0, woundPenalty = 0, defence = 0, friends = 0, slipperySteps = 0 } = target;
  const open = {
    baseChance: house.wrestleBase,
    targetReeling: target.reeling ? REELING : 0,
    slippery: PER_SLIPPERY_STEP * slipperySteps,
    ownWounds: -(thrower.woundPenalty ?? 0),
    winded: thrower.winded ? house.winded : 0,
    modifier,
  };
  const secret = {
    strengthLead: PER_STRENGTH * (thrower.strength - target.strength),
    wrestlingLead: house.skillWeight * (thrower.wrestling - target.wrestling),
    lighterKit: house.kitWeight * (kitKg - (thrower.kitKg ?? 0)),
    targetDefence: -defence,
    targetWounds: woundPenalty,
    // A friend may be hidden from the thrower's player.
    targetFriends: PER_FRIEND * friends,
  };
  return chanceOf(open, secret, Math.round, LEAST_CHANCE);
}
