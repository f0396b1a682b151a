import { CONDITIONS, type Condition } from "./creature.ts";
import type { Play } from "./play.ts";
import { about } from "./text.ts";

/**
 * Makes a condition or a numb leg last to the end of the creature's next turn, or of several. The end is stored as
 * a round, not counted down, so stepping a turn back and forward again cannot shorten it.
 */
export function last(play: Play, who: string, key: string, turns: number): void {
  const { nextTurn, timers } = play.creature(who);
  play.cause({ kind: "set", who, path: `timers.${key}`, value: Math.max(timers[key] ?? 0, nextTurn + turns - 1) });
}

export function suffer(play: Play, who: string, condition: Condition, turns: number): void {
  play.cause({ kind: "condition", who, condition, active: true });
  last(play, who, condition, turns);
}

/** Ends what lasts until the given round or an earlier one. */
export function expire(play: Play, who: string, round: number): void {
  const { timers, injuries, conditions } = play.creature(who);
  for (const [key, until] of Object.entries(timers)) {
    if (until > round) continue;
    play.cause({ kind: "set", who, path: `timers.${key}`, value: null });
    const condition = CONDITIONS.find((candidate) => candidate === key);
    if (condition) play.cause({ kind: "condition", who, condition, active: false });
    if (condition === "unconscious" && conditions.includes(condition) && !conditions.includes("dead")) {
      play.headline({ text: about(who, "shared.wakes"), tone: "good" });
    }
    if (!injuries[key]) continue;
    play.cause({ kind: "set", who, path: `injuries.${key}`, value: null });
    play.headline({ text: about(who, "legs.feelingReturns"), tone: "good" });
  }
}
