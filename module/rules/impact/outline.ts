import type { Carried } from "../core/creature.ts";
import type { Outline } from "../core/rule-set.ts";
import { IMPACT_HOUSE } from "./house.ts";
import type { ImpactKit } from "./kit.ts";
import { impairment } from "./wounds.ts";

function summariseGear(items: Carried<ImpactKit>[]): ImpactKit["gear"] {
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

export const impactOutline: Outline<ImpactKit> = {
  id: "impact",
  house: IMPACT_HOUSE,
  summariseGear,
  initiative: ({ stats }) => `${stats.tactics + stats.perception + impairment(stats)}`,
};
