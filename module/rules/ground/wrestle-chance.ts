import { expectHouse, expectNumber, expectObject, optionalFlag, optionalNumber } from "../util/expect.ts";
import { type Chance, chanceOf } from "./chance.ts";
import { GROUND_HOUSE, type GroundHouse } from "./house.ts";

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

function checked(field: string, wrestler: Wrestler): Required<Wrestler> {
  const { strength, wrestling, kitKg, woundPenalty } = expectObject(field, wrestler);
  return {
    strength: expectNumber(`${field}.strength`, strength),
    wrestling: expectNumber(`${field}.wrestling`, wrestling),
    kitKg: optionalNumber(`${field}.kitKg`, kitKg, { min: 0 }),
    woundPenalty: optionalNumber(`${field}.woundPenalty`, woundPenalty, { min: 0 }),
  };
}

/** The chance, in per cent, that a throw succeeds. */
export function wrestleChance(
  input: { thrower: Thrower; target: Thrown; modifier?: number },
  overrides?: Partial<GroundHouse>,
): Chance {
  const house = expectHouse(GROUND_HOUSE, overrides);
  const thrower = checked("thrower", expectObject("input", input).thrower);
  const target = checked("target", input.target);
  const open = {
    baseChance: house.wrestleBase,
    targetReeling: optionalFlag("target.reeling", input.target.reeling) ? REELING : 0,
    slippery:
      PER_SLIPPERY_STEP * optionalNumber("target.slipperySteps", input.target.slipperySteps, { min: 0, whole: true }),
    ownWounds: -thrower.woundPenalty,
    winded: optionalFlag("thrower.winded", input.thrower.winded) ? house.winded : 0,
    modifier: optionalNumber("modifier", input.modifier),
  };
  const secret = {
    strengthLead: PER_STRENGTH * (thrower.strength - target.strength),
    wrestlingLead: house.skillWeight * (thrower.wrestling - target.wrestling),
    lighterKit: house.kitWeight * (target.kitKg - thrower.kitKg),
    targetDefence: -optionalNumber("target.defence", input.target.defence),
    targetWounds: target.woundPenalty,
    // A friend may be hidden from the thrower's player.
    targetFriends: PER_FRIEND * optionalNumber("target.friends", input.target.friends, { min: 0, whole: true }),
  };
  return chanceOf(open, secret, Math.round, LEAST_CHANCE);
}
