import { bonusTerms, scoreTerms } from "../mechanics/bonus.ts";
import { mapTerms, namedTerms, sum, type Terms } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";
import { isHanging } from "../mechanics/rising.ts";
import { isClosed } from "./closed.ts";
import { defence } from "./defence.ts";
import { roundedTerms } from "./chance.ts";
import type { GroundHouse } from "./house.ts";
import type { Fighter, GroundView } from "./types.ts";

export function woundPenalty({ stats: { health } }: Fighter, house: GroundHouse): number {
  return Math.floor(Math.max(0, health.max - health.value) / house.healthPerPenalty);
}

export function isWinded(fighter: Fighter, house: GroundHouse): boolean {
  return fighter.stats.wind.value < house.windedBelow;
}

/** The timer names the round of the turn at whose start the ward ends. */
export function isWarding({ timers, nextTurn, posture }: Fighter): boolean {
  return timers.ward !== undefined && nextTurn <= timers.ward && posture !== "prone";
}

/** His defence before wounds. */
export function guardOf(fighter: Fighter, closed: boolean, house: GroundHouse): { value: number; terms: Terms } {
  const { stats, gear, posture } = fighter;
  const shield = isHanging(fighter) ? 0 : gear.shield;
  const terms = roundedTerms({
    ...defence({ own: stats.defence, weapon: gear.weapon, shield, posture, closed }, house).terms,
    ...scoreTerms(fighter, "defence", "ownDefence"),
    warding: isWarding(fighter) ? house.ward : 0,
    winded: isWinded(fighter, house) ? house.winded : 0,
    ...bonusTerms(fighter, "defence"),
  });
  return { value: roundFloat(sum(terms)), terms };
}

/** What his defence takes off a chance against him: his own as one term, and each bonus under its name. */
export function termsAgainst(view: GroundView, fighter: Fighter): Terms {
  const { value, terms } = guardOf(fighter, fighter.gear.shield > 0 && isClosed(view, fighter), view.house);
  const bonuses = namedTerms(terms);
  return { targetDefence: sum(bonuses) - value, ...mapTerms(bonuses, (bonus) => -bonus) };
}
