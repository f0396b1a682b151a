import type { Weapon } from "./creature.ts";
import type { View } from "./play.ts";
import { about, type Text } from "./text.ts";

const tenths = (metres: number): number => Math.round(metres * 10) / 10;

/** Names the first target that is too far from the actor. A neighbour is always in reach, however coarse the grid. */
export function outOfReach(view: View, { reach, range }: Pick<Weapon, "reach" | "range">): Text | undefined {
  const limit = Math.max(reach, range);
  for (const target of view.event.targets) {
    const { cells, metres } = view.distance(view.actor.id, target);
    if (cells > 1 && tenths(metres) > limit) return about(target, "refusal.tooFar", { metres: tenths(metres), limit });
  }
  return undefined;
}
