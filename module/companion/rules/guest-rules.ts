import { COLLISION_HOUSE, PUSH_HOUSE } from "../../rules/mechanics/pushes.ts";
import type { RuleTypes } from "../../rules/engine/creature.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { postureActions } from "./posture.ts";

export type GuestOptions<K extends RuleTypes> = Omit<RuleSet<K>, "guest" | "summariseGear">;

/**
 * Rules of a game system's own, with what every game system gets: standing up, mounting, healing legs, and the house
 * rules for pushes. Its actions must include `blow`.
 */
export function guestRules<K extends RuleTypes>(own: GuestOptions<K>): RuleSet {
  const { house, actions, ...rest } = own as GuestOptions<RuleTypes>;
  return {
    ...rest,
    guest: true,
    summariseGear: () => ({}),
    house: { ...house, ...PUSH_HOUSE, ...COLLISION_HOUSE, ...house },
    actions: { ...actions, ...postureActions({ saddleMatters: false }), ...actions },
  };
}
