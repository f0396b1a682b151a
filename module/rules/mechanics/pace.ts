// A ridden mount covers more ground for its points the faster its gait.
import type { Creature } from "../engine/creature.ts";
import { type HouseRule, whole } from "../engine/house.ts";

type Paces<Value> = Record<"trotPace" | "canterPace" | "gallopPace", Value>;

export function paceRules(trot: number, canter: number, gallop: number): Paces<HouseRule<number>> {
  const pace = (initial: number): HouseRule<number> => whole(initial, "pace", 1, 20);
  return { trotPace: pace(trot), canterPace: pace(canter), gallopPace: pace(gallop) };
}

/** How many times as far as at a walk the creature goes, if it carries this rider. */
export function paceUnder(rider: Creature | undefined, house: Paces<number>): number {
  const gait = rider?.saddle?.gait ?? "walk";
  return gait === "walk" ? 1 : house[`${gait}Pace`];
}
