import type { Carried } from "../engine/creature.ts";
import type { ImpactTypes } from "./types.ts";

export function summariseGear(items: Carried<ImpactTypes>[]): ImpactTypes["gear"] {
  const worn = items.filter((item) => item.equipped);
  const armour = Math.max(
    0,
    ...worn.map((item) => (item.type === "armour" && !item.shield ? item.stats.protection : 0)),
  );
  const armed = worn.some(
    (item) => (item.type === "armour" && item.shield) || (item.type === "weapon" && item.stats.skill === "melee"),
  );
  return armed ? { armour, guard: "melee" } : { armour };
}
