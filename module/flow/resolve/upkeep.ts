import type { Headline, Note, Play, Script } from "../../rules/core/play.ts";
import { Replay } from "../../rules/core/replay.ts";
import { MOMENTS, type Moment } from "../../rules/core/rule-set.ts";
import { aftermath } from "../../rules/core/aftermath.ts";
import { expire } from "../../rules/core/timers.ts";
import type { Change } from "../card/card.ts";
import type { Draft } from "../plan/draft.ts";
import { drive } from "./drive.ts";
import { planAll } from "../plan/plan.ts";
import type { Dice, Rules } from "../ports.ts";
import { reverse } from "../reverse.ts";

/** Kept on a combatant's actor: the last round for which each moment has run. */
export interface Marks extends Record<Moment, number> {
  /** The combat and rule set that they count in. */
  fight: string;
  /** The rule sets that he fought under before a switch, which may have left debts too. */
  earlier?: string[];
  /** Counts the renewals of his points, which Undo does not reach back over. */
  renewed: number;
  /** What the last end of his turn changed, to be put back if the GM steps back into that turn. */
  ended: Change[];
}

export function ruleSetsIn(marks: Marks | undefined): string[] {
  return marks ? [...new Set([...(marks.earlier ?? []), ...marks.fight.split(" ").slice(1)])] : [];
}

export interface UpkeepJob {
  rules: Rules;
  scene: string;
  draft: Draft;
  dice: Dice;
  /** What is worth telling in chat. */
  reports: { who: string; headline: Headline; notes: Note[] }[];
}

/** Plays a script for one creature without asking anybody, and lays its consequences over the draft. */
export async function playUpkeep(
  { rules, scene, draft, dice, reports }: UpkeepJob,
  who: string,
  step: (play: Play) => Script,
): Promise<Change[]> {
  const { ruleSet, house } = rules;
  const event = { ruleSet: ruleSet.id, action: "upkeep", scene, actor: who, targets: [], inputs: {} };
  const play = new Replay({ event, house, surroundings: draft });
  if (!play.exists(who)) return [];
  const driver = { dice, waitsFor: () => false };
  await drive(play, step(play), driver);
  await drive(play, aftermath(play, ruleSet), driver);
  if (play.outcome) reports.push({ who, headline: play.outcome, notes: play.notes });
  return planAll(draft, play.consequences).changes;
}

export interface Place {
  fight: string;
  round: number;
  /** Whether his turn in this round is still to come, running or over. */
  turn: "ahead" | "now" | "over";
}

/**
 * Runs every moment that has come for a combatant and has not run yet. It compares states and counts no events, so
 * skipped turns, an absent GM and a step back all come out right. Gives the new marks, if they have to be stored.
 */
export async function catchUp(
  job: UpkeepJob,
  who: string,
  { fight, round, turn }: Place,
  stored: Marks | undefined,
): Promise<Marks | undefined> {
  const upkeep = job.rules.ruleSet.upkeep ?? {};
  const due = {
    roundStart: round,
    turnStart: turn === "ahead" ? round - 1 : round,
    turnEnd: turn === "over" ? round : round - 1,
  };
  const newcomer = {
    fight,
    ...(stored && { earlier: ruleSetsIn(stored) }),
    renewed: 0,
    roundStart: round - 1,
    turnStart: round - 1,
    turnEnd: Math.max(0, round - 2),
    ended: [],
  };
  const marks: Marks = stored?.fight === fight ? { ...stored } : newcomer;
  let mustStore = false;
  if (marks.turnEnd > due.turnEnd) {
    reverse(job.draft, marks.ended, { rounds: {} }, () => false);
    Object.assign(marks, { turnEnd: due.turnEnd, ended: [] });
    mustStore = true;
  }
  for (const each of [round - 1, round]) {
    for (const moment of MOMENTS.filter((candidate) => marks[candidate] < each && each <= due[candidate])) {
      const changes = await playUpkeep(job, who, function* (play) {
        if (upkeep[moment]) yield* upkeep[moment](play);
        if (moment === "turnEnd") expire(play, who, each);
      });
      marks[moment] = each;
      if (moment === "turnEnd") marks.ended = changes;
      else if (upkeep[moment]) marks.renewed += 1;
      mustStore ||= changes.length > 0 || upkeep[moment] !== undefined;
    }
  }
  return mustStore ? marks : undefined;
}

/** Debts and passing conditions end with the combat; wounds and lasting injuries stay. */
export async function leaveCombat(job: UpkeepJob, who: string): Promise<void> {
  const { combatEnd } = job.rules.ruleSet.upkeep ?? {};
  await playUpkeep(job, who, function* (play) {
    expire(play, who, Infinity);
    if (combatEnd) yield* combatEnd(play);
  });
}
