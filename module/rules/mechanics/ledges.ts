// A push stops at the brink, and a flyer who is knocked down stays up. Whether either falls is the GM's word, which
// comes later and is part of the transcript.
import { aftermath, fell } from "./aftermath.ts";
import type { RuleTypes } from "../engine/creature.ts";
import type { Brink, Script } from "../engine/play.ts";
import { aside, hurt } from "./pushes.ts";
import type { Replay } from "../engine/replay.ts";
import type { RuleSet } from "../engine/rule-set.ts";

export const ledgeCheckpoint = (who: string): string => `ledge:${who}`;

/** Those whom the script has brought to the point of falling. */
export function brinks({ caused }: Pick<Replay, "caused">): (Brink & { who: string })[] {
  return caused.flatMap(({ consequence: { who }, move }) => (move?.brink ? { who, ...move.brink } : []));
}

function stallFlyers<K extends RuleTypes>(play: Replay<K>, ruleSet: RuleSet<K>): void {
  const felled = play.consequences.flatMap((each) =>
    each.kind === "posture" && each.posture === "prone" ? each.who : [],
  );
  for (const who of new Set(felled)) {
    const isAloft = play.exists(who) && play.creature(who).flying && !ruleSet.hostDrops?.(play.creature(who));
    if (isAloft && !brinks(play).some((each) => each.who === who)) play.cause({ kind: "stall", who });
  }
}

/** A mount takes its rider with it, and loses him at the bottom. */
function* fall<K extends RuleTypes>(play: Replay<K>, ruleSet: RuleSet<K>, who: string, brink: Brink): Script {
  const { rider } = play.creature(who);
  const fallers = rider !== undefined && play.exists(rider) ? [who, rider] : [who];
  play.cause({ kind: "overEdge", who, to: brink.to });
  const isBystander = play.pushes.findIndex((push) => push.who === who) > 0;
  if (isBystander) play.note({ text: brink.falls });
  else play.headline({ text: brink.falls, tone: "bad" });
  for (const each of fallers) if (each !== who || !play.creature(who).body.immune) fell(play, each);
  if (brink.depth && play.house.fallDamage)
    for (const each of fallers) yield* aside(play, hurt(play, ruleSet, each, "fall", brink.depth));
  yield* aside(play, aftermath(play, ruleSet));
}

export function* goOverLedges<K extends RuleTypes>(play: Replay<K>, ruleSet: RuleSet<K>): Script {
  if (play.house.flyersFall) stallFlyers(play, ruleSet);
  // In the order of the GM's answers.
  for (const [who, goesOver] of Object.entries(play.transcript.overEdge)) {
    const brink = goesOver && brinks(play).find((each) => each.who === who);
    if (!brink) continue;
    play.checkpoint(ledgeCheckpoint(who));
    if (play.exists(who)) yield* fall(play, ruleSet, who, brink);
  }
}
