import { dueTimers } from "../engine/consequence.ts";
import { type Condition, type Creature, has } from "../engine/creature.ts";
import type { Headline, Play } from "../engine/play.ts";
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

/** What is worth telling of all that ends by this round. */
export function endingOf(creature: Creature, round?: number): Headline | undefined {
  const endings = dueTimers(creature, round).flatMap((key) => {
    if (key === "unconscious" && has(creature, key) && !has(creature, "dead")) return "shared.wakes";
    return creature.injuries[key] ? "legs.feelingReturns" : [];
  });
  const key = endings.at(-1);
  return key === undefined ? undefined : { text: about(creature.id, key), tone: "good" };
}

/** Ends all that passes with time. */
export function expire(play: Play, who: string): void {
  const ending = endingOf(play.creature(who));
  if (ending) play.headline(ending);
  play.cause({ kind: "expire", who });
}
