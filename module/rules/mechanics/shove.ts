// What a shove has in common in every rule set.
import { type Creature, SIZES } from "../engine/creature.ts";
import type { View } from "../engine/play.ts";
import { about, type Text } from "../engine/text.ts";

export const SHOVE = { label: "action.shove", icon: "fa-solid fa-hand", targets: "one", offered: () => true } as const;

const sizeOf = ({ body }: Creature): number => SIZES.indexOf(body.size);

/** Names the first target that is more than one size larger than the actor. */
export function tooBigToShove(view: View): Text | undefined {
  const big = view.event.targets.find((id) => sizeOf(view.creature(id)) > sizeOf(view.actor) + 1);
  return big === undefined ? undefined : about(big, "refusal.tooBig", { shover: { token: view.actor.id } });
}
