/** What a weapon makes of a mount's speed. */
export const CHARGES = ["other", "spear", "lance"] as const;
export type Charge = (typeof CHARGES)[number];

/** The same in every rule set. */
export interface WeaponTraits {
  /** One stroke may be aimed at several. */
  sweep?: boolean;
  /** Its range is that of a throw, and within its reach it is used in the hand. */
  thrown?: boolean;
  charge?: Charge;
  /** It is the rule set's bare hands, which each reader is told of in his own language. */
  unarmed?: boolean;
}

/** The traits that are set and sound, whatever else the data holds. */
export function traitsOf({
  sweep,
  thrown,
  charge,
  unarmed,
}: { [Trait in keyof WeaponTraits]?: unknown }): WeaponTraits {
  return {
    ...(sweep === true && { sweep }),
    ...(thrown === true && { thrown }),
    ...(unarmed === true && { unarmed }),
    ...((charge === "spear" || charge === "lance") && { charge }),
  };
}
