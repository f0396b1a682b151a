// A push stops at the brink. Whether it goes on is the GM's word, which comes later and is part of the transcript.
import { aftermath, fell } from "./aftermath.ts";
import type { Place, RuleTypes } from "./creature.ts";
import type { Script } from "./play.ts";
import type { Replay } from "./replay.ts";
import type { RuleSet } from "./rule-set.ts";

export const ledgeCheckpoint = (who: string): string => `ledge:${who}`;

/** Those whom the script has pushed to a brink, with where each would land. */
export function brinks({ caused }: Pick<Replay, "caused">): { who: string; to: Place }[] {
  return caused.flatMap(({ consequence: { who }, move }) => (move?.push?.beyond ? { who, to: move.push.beyond } : []));
}

/** A mount that goes over takes its rider with it, and loses him at the bottom. */
export function* goOverLedges<K extends RuleTypes>(play: Replay<K>, ruleSet: RuleSet<K>): Script {
  // In the order of the GM's answers.
  for (const [who, goesOver] of Object.entries(play.transcript.overEdge)) {
    const brink = goesOver && brinks(play).find((each) => each.who === who);
    if (!brink) continue;
    play.checkpoint(ledgeCheckpoint(who));
    play.cause({ kind: "overEdge", ...brink });
    fell(play, who);
    yield* aftermath(play, ruleSet);
  }
}
