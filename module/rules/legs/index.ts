export { type Bearing, bearing, type LegPart, type PartState } from "./bearing.ts";
