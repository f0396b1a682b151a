import type { Carried } from "../core/creature.ts";
import { sum, type Terms } from "../core/text.ts";
import { tidy } from "../core/tidy.ts";
import { isClosed } from "./closed.ts";
import { defence } from "./defence.ts";
import { tidyTerms } from "./figures.ts";
import type { GroundHouse } from "./house.ts";
import type { Fighter, GroundGear, GroundKit, GroundView, GroundWeapon } from "./kit.ts";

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
  const terms = tidyTerms({
    ...defence({ own: stats.defence, weapon: gear.weapon, shield: gear.shield, posture, closed }, house).terms,
    warding: isWarding(fighter) ? house.ward : 0,
    winded: isWinded(fighter, house) ? house.winded : 0,
  });
  return { value: tidy(sum(terms)), terms };
}

export function guardInFight(view: GroundView, fighter: Fighter): number {
  return guardOf(fighter, fighter.gear.shield > 0 && isClosed(view, fighter), view.house).value;
}

export function seeksGaps({ handling }: GroundWeapon): boolean {
  return handling === "dagger" || handling === "halfSword";
}

/** Free blows are struck body to body, where a dagger or half-sword serves best. */
function closeMerit(weapon: GroundWeapon): number {
  return (seeksGaps(weapon) ? 1000 : 0) + weapon.dice * 3.5 + weapon.bonus;
}

export function summariseGear(items: Carried<GroundKit>[]): GroundGear {
  const used = items.filter((item) => item.equipped);
  const armours = used.filter((item) => item.type === "armour");
  const [worn] = armours
    .flatMap(({ shield, stats }) => (shield ? [] : [stats]))
    .sort((a, b) => b.stops - a.stops || a.gaps - b.gaps);
  const weapons = used.flatMap((item) => (item.type === "weapon" && item.range === 0 ? [item.stats] : []));
  const [ready] = weapons.toSorted((a, b) => closeMerit(b) - closeMerit(a));
  return {
    kg: tidy(items.reduce((total, item) => total + item.kg, 0)),
    stops: worn?.stops ?? 0,
    gaps: worn?.gaps ?? 0,
    weapon: Math.max(0, ...weapons.map(({ worth }) => worth)),
    shield: Math.max(0, ...armours.map(({ shield, stats }) => (shield ? stats.worth : 0))),
    ...(ready && { ready: { ...ready } }),
  };
}
