import type { Carried } from "../engine/creature.ts";
import { roundFloat } from "../util/round.ts";
import type { GroundGear, GroundTypes, GroundWeapon } from "./types.ts";

export function seeksGaps({ handling }: GroundWeapon): boolean {
  return handling === "dagger" || handling === "halfSword";
}

/** Free blows are struck body to body, where a dagger or half-sword serves best. */
function closeMerit(weapon: GroundWeapon): number {
  return (seeksGaps(weapon) ? 1000 : 0) + weapon.dice * 3.5 + weapon.bonus;
}

export function summariseGear(items: Carried<GroundTypes>[]): GroundGear {
  const used = items.filter((item) => item.equipped);
  const armours = used.filter((item) => item.type === "armour");
  const [worn] = armours
    .flatMap(({ shield, stats }) => (shield ? [] : [stats]))
    .sort((a, b) => b.stops - a.stops || a.gaps - b.gaps);
  const weapons = used.flatMap((item) =>
    item.type === "weapon" && (item.range === 0 || item.thrown) ? [item.stats] : [],
  );
  const [ready] = weapons.toSorted((a, b) => closeMerit(b) - closeMerit(a));
  return {
    kg: roundFloat(items.reduce((total, item) => total + item.kg, 0)),
    stops: worn?.stops ?? 0,
    gaps: worn?.gaps ?? 0,
    weapon: Math.max(0, ...weapons.map(({ worth }) => worth)),
    shield: Math.max(0, ...armours.map(({ shield, stats }) => (shield ? stats.worth : 0))),
    ...(ready && { ready: { ...ready } }),
  };
}
