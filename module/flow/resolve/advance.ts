import { clone } from "../../rules/core/paths.ts";
import type { Answer, Question } from "../../rules/core/question.ts";
import type { Replay, Transcript } from "../../rules/core/replay.ts";
import { about, Refusal, type Text, text } from "../../rules/core/text.ts";
import { revealsHidden, type Card, inOrder, type Run } from "../card/card.ts";
import { describeEvent } from "./preview.ts";
import { Draft } from "../plan/draft.ts";
import { drive } from "./drive.ts";
import { type Proposal, planAll } from "../plan/plan.ts";
import type { Dice, StoredCard, Ports, Rules } from "../ports.ts";
import { replan } from "../replan.ts";
import { type Opening, prepareRun } from "./scripts.ts";

/** One step of work on one card. `card` is a copy, and is changed in place. */
export interface CardJob extends StoredCard {
  ports: Ports;
  rules: Rules;
  draft: Draft;
  dice: Dice;
}

export function startJob(ports: Ports, stored: StoredCard): CardJob {
  const { event } = stored.card;
  const rules = ports.rules(event.ruleSet);
  const reader = ports.reader(event.scene);
  if (!rules) throw new Refusal(text("refusal.unknownRuleSet"));
  if (!reader) throw new Refusal(text("refusal.sceneGone"));
  const draft = new Draft(reader, rules.ruleSet, event.origin);
  return { ...stored, card: clone(stored.card), ports, rules, draft, dice: ports.dice(stored.id) };
}

export interface AdvanceOptions {
  given?: { run: number; answers: Record<string, Answer> };
  /** Nobody is asked any more: the turn is over. */
  turnEnded?: boolean;
}

const ODDS_PRECISION = 1e4;

/** Odds are stored short, but a chance is never rounded to never or to always. */
function compact(question: Question): Question {
  const short = (chance: number): number =>
    chance <= 0 || chance >= 1
      ? chance
      : Math.min(ODDS_PRECISION - 1, Math.max(1, Math.round(chance * ODDS_PRECISION))) / ODDS_PRECISION;
  const parts = question.parts.map((part) => ({
    ...part,
    choices: part.choices.map((choice) => ({ ...choice, odds: choice.odds?.map((row) => row.map(short)) })),
  }));
  return { ...question, parts };
}

export function propose(card: Card, run: number, proposals: Proposal[], order: number): void {
  const present = card.offers ?? [];
  card.offers = [
    ...present,
    ...proposals.map((proposal, index) => ({ ...proposal, run, id: `${order}-${present.length + index}` })),
  ];
}

/** Plans what `play` has come to. Without it the run is called off. */
function settleRun(work: CardJob, index: number, run: Run, play?: Replay): void {
  const { card, draft, ports } = work;
  const subject = run.target ?? card.event.actor;
  const from = run.target === undefined ? undefined : draft.position(run.target);
  const { changes, results, proposals } = run.former
    ? replan(work, run, run.former, play)
    : planAll(draft, play?.consequences ?? []);
  const spenders = changes.filter((change) => change.kind === "data" && change.perRound).map(({ who }) => who);
  const rounds = Object.fromEntries(
    [subject, ...spenders].flatMap((who) => (who === undefined ? [] : [[who, draft.reader.renewal(who)]])),
  );
  const order = ports.nextOrder();
  Object.assign(run, { changes, results: results.length > 0 ? results : undefined, question: undefined });
  // A corrected run keeps its place among the events.
  if (!run.former) run.settled = { order: run.settled?.order ?? order, rounds, from };
  run.former = undefined;
  propose(card, index, proposals, order);
}

/** A run that waits reads afresh all that comes after its last answered prompt. */
function upToLastAnswer(transcript: Transcript): Transcript {
  return { ...transcript, seen: transcript.seen.filter(({ until }) => until !== undefined) };
}

async function advanceRun(
  work: CardJob,
  index: number,
  run: Run,
  options: AdvanceOptions,
  opening?: Opening,
): Promise<Opening | undefined> {
  const { card, draft, ports, audience } = work;
  if (run.target !== undefined && !draft.creature(run.target))
    throw new Refusal(about(run.target, "refusal.tokenGone"));
  // While it waited for the GM or for dice, its actor may have spent the points or been felled.
  const preview = index === 0 && !run.settled ? describeEvent(work.rules, card.event, draft).preview : {};
  if (preview.refusal) throw new Refusal(preview.refusal);
  const { play, script } = prepareRun(work.rules, card.event, draft, run, opening);
  const waitsFor = ({ asks, who }: Question): boolean =>
    !options.turnEnded && (asks === "gm" || (asks === "owner" && ports.isAsked(card.event.scene, who, audience)));
  const given = options.given?.run === index ? options.given.answers : undefined;
  const isSecret = (question: Question): boolean =>
    revealsHidden(card, index, question, (id) => draft.reader.isHidden(id));
  const end = await drive(play, script, { dice: work.dice, waitsFor, isSecret, given });
  if (run.changes) return "result" in end ? end.result : undefined;
  run.notes = play.notes;
  if ("question" in end) {
    if (preview.tooFar && end.question.asks === "gm") run.notes.push({ text: preview.tooFar });
    Object.assign(run, { question: compact(end.question), headline: undefined });
    if (!run.former) Object.assign(run, { settled: undefined, transcript: upToLastAnswer(run.transcript) });
    return undefined;
  }
  play.memory.freeze();
  run.headline = play.outcome;
  settleRun(work, index, run, play);
  return end.result;
}

function callOff(work: CardJob, index: number, run: Run, reason: Text): void {
  run.headline = { text: reason, tone: "fair" };
  settleRun(work, index, run);
}

/** Takes every run that is not settled as far as it goes, and plans those that reach their end. */
export async function advance(work: CardJob, options: AdvanceOptions = {}): Promise<void> {
  const { card } = work;
  let opening: Opening | undefined;
  for (const [index, run] of inOrder(card)) {
    if (index > 0 && run.changes) continue;
    if (index > 0 && !opening) break;
    try {
      const result = await advanceRun(work, index, run, options, opening);
      if (index === 0) opening = result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (index > 0) callOff(work, index, run, error.reason);
      else {
        for (const each of card.runs) each.question = undefined;
        Object.assign(card, { state: "cancelled", notice: error.reason });
        return;
      }
    }
  }
  card.state = card.runs.every((run) => run.changes) ? "applied" : "waiting";
}

/** The card as it was, but with the dice that have been rolled since, so that they are never rolled again. */
export function withDiceOf(before: Card, after: Card): Card {
  const runs = before.runs.map((run, index) => {
    const transcript = after.runs[index]?.transcript;
    if (run.changes || !transcript) return run;
    return { ...run, question: undefined, transcript: run.settled ? transcript : upToLastAnswer(transcript) };
  });
  return clone({ ...before, runs });
}
