import type { Consequence } from "../rules/core/consequence.ts";
import { readFields } from "../rules/core/field.ts";
import { copyOf, isTree, same, valueAt } from "../rules/core/paths.ts";
import type { Replay } from "../rules/core/replay.ts";
import { Refusal, text } from "../rules/core/text.ts";
import { advance, type Work } from "./advance.ts";
import type { Change, Run } from "./card.ts";
import { isReal, recorded, rulesPath } from "./changes.ts";
import { historyOf } from "./history.ts";
import { changesFor, emptyPlan, type Plan } from "./plan.ts";
import { fieldsOfRun, rehearsals } from "./rehearsal.ts";
import { conflictsOver, isSameRound, mend, reverse } from "./reverse.ts";

/** Place, posture and conditions are each left alone if the correction does not alter them. */
function familyOf({ kind, who }: Change | Consequence): string | undefined {
  if (kind === "data" || kind === "adjust" || kind === "set") return undefined;
  return kind === "posture" || kind === "condition" ? `${kind}:${who}` : "place";
}

function replan(work: Work, old: Run, before: readonly Consequence[], play: Replay | undefined): Plan {
  const { draft } = work;
  const after = play?.consequences ?? [];
  const ofFamily = (list: readonly Consequence[], family: string): Consequence[] =>
    list.filter((each) => familyOf(each) === family);
  const isUnaltered = (each: Change | Consequence): boolean => {
    const family = familyOf(each);
    return play !== undefined && family !== undefined && same(ofFamily(before, family), ofFamily(after, family));
  };
  const settled = old.settled ?? { rounds: {}, from: undefined };
  const { setSince, rebase } = historyOf(work, old);
  const plan = emptyPlan();
  const taken = rebase((old.changes ?? []).filter((change) => !isUnaltered(change)));
  plan.proposals = reverse(draft, taken, settled, setSince);
  const made = (old.changes ?? []).filter(isUnaltered);
  if (same(ofFamily(before, "place"), ofFamily(after, "place"))) plan.results = old.results ?? [];

  const hasMoved =
    old.target !== undefined && settled.from !== undefined && !same(draft.position(old.target), settled.from);
  const isOvertaken = (change: Change): boolean => {
    const then = play?.remembered(change.who);
    if (
      !old.changes ||
      !then ||
      made.some(({ who, kind }) => who === change.who && kind === change.kind && kind !== "data")
    )
      return false;
    if (change.kind === "data") {
      const isOwn = made.some(
        (other) => other.kind === "data" && other.who === change.who && other.path === change.path,
      );
      return !change.relative && !isOwn && !same(change.from, valueAt(then, rulesPath(change.path, draft.ruleSet.id)));
    }
    if (change.kind === "posture") return change.from !== then.posture || setSince(change);
    return change.kind === "position" ? hasMoved : setSince(change);
  };
  const held: Change[] = [];
  for (const consequence of after.filter((each) => !isUnaltered(each))) {
    if ("perRound" in consequence && consequence.perRound && !isSameRound(draft, consequence.who, settled)) continue;
    const trial = emptyPlan();
    const changes = changesFor(draft, consequence, trial);
    if (changes.some(isOvertaken)) held.push(...changes.filter(isReal));
    else {
      made.push(...changes.flatMap((change) => draft.apply(change)));
      plan.results.push(...trial.results);
      plan.proposals.push(...trial.proposals);
    }
  }
  mend(draft);
  plan.proposals.push(...conflictsOver(held, "offer.overtaken"));
  // What could not be taken back is still this run's doing, for a later Undo.
  const standing = taken.filter(
    (change) =>
      !("relative" in change && change.relative) && isReal(change) && !same(draft.current(change), change.from),
  );
  plan.changes = recorded([...standing, ...made]);
  return plan;
}

/** Works a run out again from the creatures as they then were, with the same dice and the GM's new values. */
export async function correctCard(work: Work, index: number, rulings: unknown): Promise<void> {
  const { card, rules, draft } = work;
  const run = card.runs[index];
  const fields = fieldsOfRun(rules, card, draft, index);
  if (!run || fields.length === 0 || !isTree(rulings)) throw new Refusal(text("refusal.notCorrectable"));
  const values = Object.entries(readFields(fields, rulings)).filter(([id]) => rulings[id] !== undefined);
  const old = copyOf(card.runs);
  const before = rehearsals(rules, card, draft).map((play) => play?.consequences ?? []);
  const isAffected = (other: number): boolean => index === 0 || other === index;
  run.rulings = { ...run.rulings, ...Object.fromEntries(values) };
  for (const [other, each] of card.runs.entries()) if (isAffected(other)) each.changes = undefined;
  const brinks = card.offers?.filter((offer) => isAffected(offer.run) && offer.kind === "ledge") ?? [];
  card.offers = card.offers?.filter((offer) => !isAffected(offer.run));
  card.revision += 1;
  await advance(work, {
    replan(other, play) {
      const was = old[other];
      if (!was?.changes) return undefined;
      const plan = replan(work, was, before[other] ?? [], play);
      // The question at the brink stands for as long as the push does.
      if (plan.results === was.results) plan.proposals.push(...brinks.filter((offer) => offer.run === other));
      return plan;
    },
  });
}
