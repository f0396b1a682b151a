import type { Carried } from "../engine/creature.ts";
import type { GritTypes } from "./types.ts";

export function summariseGear(items: Carried<GritTypes>[]): GritTypes["gear"] {
  const equipped = items.filter((item) => item.equipped);
  return {
    armour: Math.max(0, ...equipped.map((item) => (item.type === "armour" && !item.shield ? item.stats.soak : 0))),
    guard: equipped.some((item) =>
      item.type === "weapon" ? item.stats.ability === "melee" : item.type === "armour" && item.shield,
    ),
  };
}
