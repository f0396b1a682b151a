import type { Posture } from "../engine/creature.ts";
import { sum, type Terms } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";
import { roundedTerms } from "./chance.ts";
import type { GroundHouse } from "./house.ts";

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
export function defence(input: Defender, house: GroundHouse): { defence: number; terms: Terms } {
  const { own: ownDefence, weapon = 0, shield = 0, posture, closed } = input;
  const terms = roundedTerms({
    ownDefence,
    ...(posture === "prone" ? { groundedWeapon: PRONE_WEAPON, prone: PRONE } : { weapon }),
    shieldWorth: shield * (closed ? house.closedShield : 1),
    kneeling: posture === "kneeling" ? KNEELING : 0,
  });
  return { defence: roundFloat(sum(terms)), terms };
}
