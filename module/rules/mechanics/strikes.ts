// How a weapon is being used, in any rule set: thrown or in the hand, in a sweep, in a charge.
import type { Gait, Weapon } from "../engine/creature.ts";
import { addedToggle, type HouseRule } from "../engine/house.ts";
import type { View } from "../engine/play.ts";
import { outOfReach } from "./reach.ts";
import { about, type Text } from "../engine/text.ts";
import type { Charge } from "./weapon-traits.ts";

/** A weapon that can be thrown is used in the hand for as long as that reaches. */
export function isThrow(view: View, { thrown, reach, range }: Weapon): boolean {
  return thrown === true && range > 0 && outOfReach(view, { reach, range: 0 }) !== undefined;
}

export function isMissile(view: View, weapon: Weapon): boolean {
  return weapon.thrown ? isThrow(view, weapon) : weapon.range > 0;
}

/** Why an attack with this weapon needs the GM's word: a target out of reach, or several and no sweep. */
export function overreach(view: View, weapon: Weapon): Text | undefined {
  const isTooMany = view.event.targets.length > 1 && (!weapon.sweep || isMissile(view, weapon));
  return outOfReach(view, weapon) ?? (isTooMany ? about(view.actor.id, "refusal.noSweep") : undefined);
}

/** Whether the attack on the present target needs a roll of its own. The first takes the one that was declared. */
export function needsOwnRoll({ event, house, target }: View): boolean {
  return house.sweepRolls === true && event.weapon?.sweep === true && target.id !== event.targets[0];
}

/** In Impact's points of damage. */
const CHARGE_DAMAGE: Record<Charge, Record<Gait, number>> = {
  lance: { walk: 0, trot: 2, canter: 4, gallop: 6 },
  spear: { walk: 0, trot: 1, canter: 2, gallop: 4 },
  other: { walk: 0, trot: 0, canter: 1, gallop: 2 },
};

/** What the mount's speed adds to the damage. Other rule sets than Impact scale it by their `chargeScale`, rounded up. */
export function chargeDamage(view: View, weapon: Weapon): number {
  const { actor, house } = view;
  if (!house.charges || !actor.saddle || isMissile(view, weapon)) return 0;
  return Math.ceil(CHARGE_DAMAGE[weapon.charge ?? "other"][actor.saddle.gait] * Number(house.chargeScale ?? 1));
}

export const STRIKE_RULES = { sweepRolls: addedToggle("strikes"), charges: addedToggle("strikes") };

export const chargeScale = (initial: number): HouseRule<number> => ({
  initial,
  group: "strikes",
  min: 0,
  max: 5,
  step: 0.5,
});
