// A correction that comes before anything else has happened: the card is wound back and played again.
import type { Consequence } from "../rules/core/consequence.ts";
import { isPlainObject, isEqual } from "../rules/core/paths.ts";
import type { CardJob } from "./resolve/advance.ts";
import { type Change, inOrder, type Run } from "./card/card.ts";
import { inverse } from "./plan/change.ts";
import { Draft } from "./plan/draft.ts";
import { historyOf } from "./history.ts";
import { planAll, stepAside } from "./plan/plan.ts";
import { cannotSeat } from "./reverse.ts";

function takeBack(draft: Draft, runs: [number, Run][]): void {
  for (const change of runs.flatMap(([, run]) => run.changes ?? []).toReversed()) draft.apply(inverse(change));
}

/** Whether its target stands where it stood, and the creatures are as its script found them. */
function startsAsBefore(draft: Draft, { target, settled, transcript }: Run): boolean {
  const facts = transcript.seen.flatMap((stage) => Object.entries(stage.facts));
  return (
    (target === undefined || isEqual(draft.position(target), settled?.from)) &&
    facts.every(([id, fact]) => !isPlainObject(fact) || fact.id !== id || isEqual(fact, draft.creature(id)))
  );
}

/** Whether a change that was taken back has left somebody on another, or in a saddle that is no longer fit to sit in. */
function isInTheWay(draft: Draft, change: Change): boolean {
  const saddle = change.kind === "saddle" && change.to;
  return stepAside(draft, change.who).length > 0 || (!!saddle && !!cannotSeat(draft, change.who, saddle.mount, []));
}

/** Whether taking the runs back and making them again would come to just what there is now. */
function isRepeatable(work: CardJob, runs: [number, Run][], consequences: Consequence[][]): boolean {
  const { reader, ruleSet, origin } = work.draft;
  const trial = new Draft(reader, ruleSet, origin);
  takeBack(trial, runs);
  if (trial.writes().some((change) => isInTheWay(trial, change))) return false;
  const repeats = ([index, run]: [number, Run]): boolean => {
    if (run.changes?.some(historyOf(work, run).setSince) || !startsAsBefore(trial, run)) return false;
    const { changes, proposals } = planAll(trial, consequences[index] ?? []);
    const offers = work.card.offers?.filter((offer) => offer.run === index) ?? [];
    return isEqual(changes, run.changes) && proposals.length === offers.length;
  };
  return runs.every(repeats) && trial.writes().length === 0;
}

/**
 * Opens a run again, and with it the targets that were settled after it: they may be its mount, a token of the same
 * actor or in the way of its push. Does nothing, and says so, if any of them has been overtaken.
 */
export function rewind(work: CardJob, first: Run, consequences: Consequence[][]): boolean {
  const { card, draft } = work;
  if (!first.settled) return true;
  const from = first.settled.order;
  const runs = inOrder(card).filter(([, { settled }]) => settled && settled.order >= from);
  if (!isRepeatable(work, runs, consequences)) return false;
  takeBack(draft, runs);
  for (const [index, run] of runs) {
    run.changes = run.results = undefined;
    if (run !== first) run.transcript.seen = [];
    card.offers = card.offers?.filter((offer) => offer.run !== index);
  }
  return true;
}
