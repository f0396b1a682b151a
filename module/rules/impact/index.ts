export { bestDiceCount, type Knockback, type KnockbackResult, knockback, odds } from "./knockback.ts";
export { fallDamage } from "./falls.ts";
export { type Pain, type PainOutcome, type PainResult, pain } from "./pain.ts";
export type { ImpactHouse } from "./house.ts";
export type { KnockbackOutcome } from "./outcomes.ts";
