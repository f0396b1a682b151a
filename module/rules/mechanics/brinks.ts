// Who has come to a brink in a script, and what has been settled about it.
import { type Creature, isHelpless } from "../engine/creature.ts";
import type { Brink } from "../engine/play.ts";
import type { Replay } from "../engine/replay.ts";
import { about } from "../engine/text.ts";
import type { AtBrink } from "../engine/transcript.ts";

type Past = Pick<Replay, "caused" | "transcript">;

/** With no drop on the map there is no place to fall to, and the token stays. */
export interface Reached extends Partial<Brink> {
  who: string;
  falls: Brink["falls"];
  /** He goes of his own accord, which takes so many metres off the fall. */
  shorter?: number;
}

export const ledgeCheckpoint = (who: string): string => `ledge:${who}`;

/** Those whom the script has brought to the point of falling. */
export function brinks({ caused }: Pick<Past, "caused">): Reached[] {
  return caused.flatMap(({ consequence, move }): Reached[] => {
    const { who } = consequence;
    if (consequence.kind !== "brink") return move?.brink ? [{ who, ...move.brink }] : [];
    const { edge = move?.brink?.edge, shorter } = consequence;
    return move?.brink || edge ? [{ who, falls: about(who, "result.over"), ...move?.brink, edge, shorter }] : [];
  });
}

export const isSettled = ({ edge }: Reached): boolean => edge === "fall" || edge === "catch";

/** What the ledge or the GM has said. Undefined while she has yet to answer, or if he is at no brink. */
export function verdictOn(play: Past, who: string): AtBrink | undefined {
  const brink = brinks(play).find((each) => each.who === who);
  if (brink && isSettled(brink)) return brink.edge === "fall" || "catch";
  return brink && play.transcript.overEdge[who];
}

/** It takes two free hands and a rim. */
export function canCatch(creature: Creature): boolean {
  const { body, saddle, rider, flying } = creature;
  return !isHelpless(creature) && body.legCount === 2 && !saddle && rider === undefined && !flying;
}
