export { type Defender, defence } from "./defence.ts";
export type { GroundHouse } from "./house.ts";
export { type Thrower, type Thrown, wrestleChance } from "./wrestle-chance.ts";
