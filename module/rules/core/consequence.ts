import { type Condition, type Creature, type Posture, type Saddle, withCondition } from "./creature.ts";
import { valueAt, withValueAt } from "./paths.ts";

/** Paths start at the creature: `stats.…`, `injuries.<key>` or `timers.<key>`. */
export type Consequence = { who: string } & (
  | {
      /** Adds to a stored number. Undo takes off the same amount, whatever has happened since. */
      kind: "adjust";
      path: string;
      by: number;
      /** 0 unless given. */
      min?: number;
      /** Also holds when Undo gives the amount back, so give it with a loss too. */
      max?: number;
      /** The boxes that this number shares with another. It never fills more than are free when it is applied. */
      track?: { length: number; sharedWith: string };
      /** Points that each round renews: Undo gives them back only within the same round. */
      perRound?: boolean;
    }
  | {
      /** Replaces a stored value; null removes a keyed entry. Undo restores it unless it has changed since. */
      kind: "set";
      path: string;
      value: unknown;
      perRound?: boolean;
    }
  | { kind: "posture"; posture: Posture }
  | { kind: "condition"; condition: Condition; active: boolean }
  /** Straight away from the event's actor. Give `cells` to push by cells on a grid and by `metres` without one. */
  | { kind: "push"; metres: number; cells?: number }
  | { kind: "mount"; saddle: Saddle }
  /** Leaves the saddle, or a fallen mount, for a free cell beside it unless he `stays`. The posture is a consequence of its own. */
  | { kind: "dismount"; stays?: boolean }
);

export function adjusted(
  value: number,
  { by, min = 0, max = Infinity }: { by: number; min?: number; max?: number },
): number {
  // A value that is already beyond a bound is not dragged back to it.
  return by < 0 ? Math.max(Math.min(min, value), value + by) : Math.min(Math.max(max, value), value + by);
}

/** The creature as it will be once the consequence is applied. */
export function project<C extends Creature>(creature: C, consequence: Consequence): C {
  if (consequence.kind === "mount" && consequence.saddle.mount === creature.id)
    return { ...creature, rider: consequence.who };
  if (consequence.kind === "dismount" && creature.rider === consequence.who) return { ...creature, rider: undefined };
  if (consequence.who !== creature.id) return creature;
  switch (consequence.kind) {
    case "adjust":
      return withValueAt(
        creature,
        consequence.path,
        adjusted(Number(valueAt(creature, consequence.path) ?? 0), consequence),
      );
    case "set":
      return withValueAt(creature, consequence.path, consequence.value);
    case "posture":
      return { ...creature, posture: consequence.posture };
    case "condition":
      return withCondition(creature, consequence.condition, consequence.active);
    case "mount":
      return { ...creature, saddle: consequence.saddle };
    case "dismount":
      return { ...creature, saddle: undefined };
    case "push":
      return creature;
  }
}
