import { dueTimers } from "../engine/consequence.ts";
import { type Condition, has } from "../engine/creature.ts";
import type { Play } from "../engine/play.ts";
import { about } from "../engine/text.ts";

/**
 * Makes a condition or a numb leg last to the end of the creature's next turn, or of several. The end is stored as
 * a round, not counted down, so stepping a turn back and forward again cannot shorten it.
 */
export function last(play: Play, who: string, key: string, turns: number): void {
  play.cause({ kind: "timer", who, key, until: play.creature(who).nextTurn + turns - 1 });
}

export function suffer(play: Play, who: string, condition: Condition, turns: number): void {
  play.cause({ kind: "condition", who, condition, active: true });
  last(play, who, condition, turns);
}

/** Ends what lasts until the given round or an earlier one; without a round, all that passes with time. */
export function expire(play: Play, who: string, round?: number): void {
  const creature = play.creature(who);
  for (const key of dueTimers(creature, round)) {
    if (key === "unconscious" && has(creature, key) && !has(creature, "dead"))
      play.headline({ text: about(who, "shared.wakes"), tone: "good" });
    if (creature.injuries[key]) play.headline({ text: about(who, "legs.feelingReturns"), tone: "good" });
  }
  play.cause({ kind: "expire", who, round });
}
