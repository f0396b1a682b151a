import { POSTURES, type Posture } from "../engine/creature.ts";
import { expectHouse, expectName, expectNumber, expectObject, optionalFlag, optionalNumber } from "../util/expect.ts";
import { sum, type Terms } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";
import { roundedTerms } from "./chance.ts";
import { GROUND_HOUSE, type GroundHouse } from "./house.ts";

const PRONE_WEAPON = -5;
const PRONE = -15;
const KNEELING = -8;

export interface Defender {
  own: number;
  /** The worth of his weapon, and of his shield. */
  weapon?: number;
  shield?: number;
  posture?: Posture;
  closed?: boolean;
}

/** Defence before ward and wounds. */
export function defence(input: Defender, overrides?: Partial<GroundHouse>): { defence: number; terms: Terms } {
  const house = expectHouse(GROUND_HOUSE, overrides);
  const ownDefence = expectNumber("own", expectObject("input", input).own);
  const weapon = optionalNumber("weapon", input.weapon);
  const shield = optionalNumber("shield", input.shield, { min: 0 });
  const posture = input.posture === undefined ? "standing" : expectName("posture", input.posture, POSTURES);
  const terms = roundedTerms({
    ownDefence,
    ...(posture === "prone" ? { groundedWeapon: PRONE_WEAPON, prone: PRONE } : { weapon }),
    shieldWorth: shield * (optionalFlag("closed", input.closed) ? house.closedShield : 1),
    kneeling: posture === "kneeling" ? KNEELING : 0,
  });
  return { defence: roundFloat(sum(terms)), terms };
}
