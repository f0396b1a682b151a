import { legBearing } from "../legs/bearing.ts";
import { type Creature, depthOf, has, isHelpless, type State } from "../engine/creature.ts";
import { about, type Text } from "../engine/text.ts";

export const STAND = {
  label: "action.stand",
  icon: "fa-solid fa-person-arrow-up-from-line",
  targets: "none",
  together: { label: "horde.stand" },
  offered: ({ posture }: State) => posture !== "standing",
} as const;

/** Why the creature can do nothing at all. */
export function helplessness(creature: Creature): Text | undefined {
  if (!isHelpless(creature)) return undefined;
  return about(creature.id, has(creature, "dead") ? "refusal.dead" : "refusal.senseless");
}

export const isHanging = (creature: State): boolean => has(creature, "hanging");

/** Why it can neither walk nor fight. */
export function handsFull(creature: Creature): Text | undefined {
  return isHanging(creature) ? about(creature.id, "edge.refusal.hanging") : undefined;
}

/** Why the creature stays where it is, in any rule set. */
export function immobility(creature: Creature): Text | undefined {
  const pinned = has(creature, "pinned") ? about(creature.id, "refusal.pinned") : undefined;
  return helplessness(creature) ?? handsFull(creature) ?? pinned;
}

/** Why the creature cannot get to its feet, in any rule set. */
export function cannotStand(creature: Creature): Text | undefined {
  const { id, posture, heldDownBy } = creature;
  if (isHelpless(creature) || isHanging(creature)) return immobility(creature);
  if (posture === "standing") return about(id, "refusal.alreadyStanding");
  if (has(creature, "pinned")) return about(id, "refusal.pinned");
  if (heldDownBy !== undefined) return about(id, "refusal.heldDown", { effect: { plain: heldDownBy } });
  const legs = legBearing(creature);
  if (legs.posture !== "standing") return about(id, legs.permanent ? "refusal.legsOut" : "refusal.legsNumb");
  return undefined;
}

/**
 * The creature no higher than its wounds allow: the helpless and hanging lie, and one on foot goes down as far as his legs make
 * him. Another game system, in which the rules are a `guest`, decides for itself what its helpless do.
 */
export function heldDown<S extends State & { saddle?: unknown }>(creature: S, { guest }: { guest?: boolean }): S {
  if (isHanging(creature) && creature.posture !== "prone" && !creature.body.immune)
    return { ...creature, posture: "prone" };
  const isOut = isHelpless(creature);
  if (creature.posture === "prone" || (isOut ? guest : creature.saddle)) return creature;
  const posture = isOut ? "prone" : legBearing(creature).posture;
  return depthOf(posture) > depthOf(creature.posture) ? { ...creature, posture } : creature;
}

/** Whether it still counts for its side. Whoever lies on legs that are out for good does not. */
export function isFighting(creature: State): boolean {
  return !isHelpless(creature) && !(creature.posture === "prone" && legBearing(creature).permanent);
}

/** Each cell costs this many times as much on one knee, unless the house table has a `kneelingCost`. */
export const KNEELING_COST = 3;
