// What turns and moves do to a combatant without a card.
import { aftermath } from "../../rules/mechanics/aftermath.ts";
import type { Headline, Note, Play, Script } from "../../rules/engine/play.ts";
import { MOMENTS, type Moment } from "../../rules/engine/rule-set.ts";
import { expire } from "../../rules/mechanics/timers.ts";
import type { Job } from "./job.ts";
import { playNow } from "./record.ts";

/** Kept on a combatant's actor: the last round for which each moment has run. */
export interface Marks extends Record<Moment, number> {
  /** The combat and rule set that they count in. */
  fight: string;
  /** The rule sets that he fought under before a switch, which may have left debts too. */
  earlier?: string[];
  /** How often the GM has turned the combat back to play on from there, and the round that it last went back to. */
  rewinds?: number;
  rewoundTo?: number;
}

export function combatIdIn({ fight }: Marks): string | undefined {
  return fight.split(" ")[0];
}

export function ruleSetsIn(marks: Marks | undefined): string[] {
  return marks ? [...new Set([...(marks.earlier ?? []), ...marks.fight.split(" ").slice(1)])] : [];
}

export interface UpkeepJob extends Job {
  /** What is worth telling in chat. */
  reports: { who: string; headline: Headline; notes: Note[] }[];
}

/** Plays a script for one creature without asking anybody. Its steps are put down to `source`. */
export async function playUpkeep(
  job: UpkeepJob,
  who: string,
  source: string,
  script: (play: Play) => Script,
): Promise<void> {
  const { ruleSet } = job.rules;
  if (!job.draft.creature(who)) return;
  const event = {
    ruleSet: ruleSet.id,
    action: "upkeep",
    scene: job.draft.reader.id,
    actor: who,
    targets: [],
    inputs: {},
  };
  const { outcome, notes } = await playNow(job, event, source, function* (play) {
    const { rider, posture } = play.creature(who);
    yield* script(play);
    // A fallen mount keeps its rider until a card has his landing rolled.
    if (rider === undefined || posture !== "prone") yield* aftermath(play, ruleSet);
  });
  if (outcome) job.reports.push({ who, headline: outcome, notes });
}

/** Whether time can change anything of his, now or after a correction. Another game system's actors are left alone if not. */
function minds({ draft }: UpkeepJob, who: string): boolean {
  return !!draft.reader.ledger(who, draft.ruleSet.id) || Object.keys(draft.creature(who)?.timers ?? {}).length > 0;
}

export interface TurnState {
  fight: string;
  round: number;
  /** Whether his turn in this round is still to come, running or over. */
  turn: "ahead" | "now" | "over";
}

function dueAt({ round, turn }: TurnState): Record<Moment, number> {
  return {
    roundStart: round,
    turnStart: turn === "ahead" ? round - 1 : round,
    turnEnd: turn === "over" ? round : round - 1,
  };
}

/** Whether `catchUp` would find nothing to do. It spares reading the creature. */
export function isUpToDate(state: TurnState, marks: Marks | undefined): boolean {
  const due = dueAt(state);
  return marks?.fight === state.fight && MOMENTS.every((moment) => marks[moment] === due[moment]);
}

function shiftTimers(job: UpkeepJob, who: string, source: string, by: number): Promise<void> {
  return playUpkeep(job, who, source, function* (play) {
    for (const key of Object.keys(play.actor.timers)) play.cause({ kind: "adjust", who, path: `timers.${key}`, by });
  });
}

/** Puts a creature on another combat's clock. Its timers keep their length, and only a combat's opening renews anything. */
export async function changeCombat(
  job: UpkeepJob,
  who: string,
  state: TurnState,
  stored: Marks,
  isOpening: boolean,
): Promise<Marks> {
  const due = dueAt(state);
  await shiftTimers(job, who, "changeCombat", due.turnEnd - stored.turnEnd);
  const opening = isOpening && { roundStart: state.round - 1, turnStart: state.round - 1 };
  return { fight: state.fight, earlier: ruleSetsIn(stored), ...due, ...opening };
}

/** One round back is a slip, after which nothing is renewed twice. Further back, the GM means to play on from there. */
function isRewound(marks: Marks, round: number): boolean {
  return marks.roundStart - round > (marks.rewoundTo === marks.roundStart ? 0 : 1);
}

/**
 * Runs every moment that has come for a combatant and has not run yet. It compares states and counts no events, so
 * skipped turns, an absent GM and a step back all come out right. Gives the new marks, if they have to be stored.
 */
export async function catchUp(
  job: UpkeepJob,
  who: string,
  state: TurnState,
  stored: Marks | undefined,
): Promise<Marks | undefined> {
  const { fight, round } = state;
  const upkeep = job.rules.ruleSet.upkeep ?? {};
  const due = dueAt(state);
  const afresh = { roundStart: round - 1, turnStart: round - 1, turnEnd: Math.max(0, round - 2) };
  const marks: Marks =
    stored?.fight === fight ? { ...stored } : { fight, ...(stored && { earlier: ruleSetsIn(stored) }), ...afresh };
  const sourceOf = (moment: Moment, each: number): string =>
    `${fight} ${moment} ${each}${marks.rewinds ? ` ${marks.rewinds}` : ""}`;
  // Whoever has timers needs marks, which say what combat they count in.
  let mustStore = stored?.fight !== fight && minds(job, who);
  if (isRewound(marks, round)) {
    const by = round - marks.roundStart;
    Object.assign(marks, afresh, { rewinds: (marks.rewinds ?? 0) + 1, rewoundTo: round });
    await shiftTimers(job, who, "rewind", by);
    mustStore = true;
  }
  if (marks.turnEnd > due.turnEnd) {
    // The GM has stepped back into his turn, so its end has not happened.
    job.draft.amend([who], ({ source }) => source === sourceOf("turnEnd", marks.turnEnd));
    marks.turnEnd = due.turnEnd;
    mustStore = true;
  }
  for (const each of [round - 1, round]) {
    for (const moment of MOMENTS.filter((candidate) => marks[candidate] < each && each <= due[candidate])) {
      marks[moment] = each;
      if (!upkeep[moment] && !(moment === "turnEnd" && minds(job, who))) continue;
      await playUpkeep(job, who, sourceOf(moment, each), function* (play) {
        if (upkeep[moment]) yield* upkeep[moment](play);
        if (moment === "turnEnd") expire(play, who, each);
      });
      mustStore = true;
    }
  }
  return mustStore ? marks : undefined;
}

/** Debts and passing conditions end with the combat; wounds and lasting injuries stay. */
export async function leaveCombat(job: UpkeepJob, who: string): Promise<void> {
  const { combatEnd } = job.rules.ruleSet.upkeep ?? {};
  if (!combatEnd && !minds(job, who)) return;
  await playUpkeep(job, who, "combatEnd", function* (play) {
    expire(play, who);
    if (combatEnd) yield* combatEnd(play);
  });
}
