// Plain creatures for Impact.
import { creature } from "./rules.js";

export const NO_WOUNDS = { scratch: 0, light: 0, medium: 0, serious: 0, critical: 0, mortal: 0 };
export const SWORD = {
  name: "Sword",
  reach: 1,
  range: 0,
  stats: { rating: 10, bonus: 1, cost: 3, damageType: "cutting", skill: "melee" },
};

export function man(id, { points = 6, wounds, stats, ...rest } = {}) {
  const skills = {
    athletics: 4,
    riding: 7,
    combat: 4,
    tactics: 2,
    melee: 6,
    brawling: 3,
    missile: 0,
    acrobatics: 0,
    horsemanship: 0,
  };
  const plain = { strength: 2, coordination: 2, perception: 1, ...skills, hide: 0, moved: 0, painless: true };
  return creature(id, {
    stats: { ...plain, actionPoints: { value: points, max: 6 }, wounds: { ...NO_WOUNDS, ...wounds }, ...stats },
    gear: { armour: 0, guard: "melee" },
    ...rest,
  });
}
