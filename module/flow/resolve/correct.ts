import { isPlainObject } from "../../rules/core/paths.ts";
import { amended } from "../../rules/core/rulings.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { advance, type CardJob } from "./advance.ts";
import { enforceInvariants } from "../ledger/invariants.ts";
import { fieldsUnder, isLive, dryRuns } from "./dry-run.ts";
import { rewind } from "../rewind.ts";

/** Works a run out again from the creatures as they then were, with the same dice and the GM's new values. */
export async function correctCard(work: CardJob, index: number, rulings: unknown): Promise<void> {
  const { card, rules, draft } = work;
  const run = card.runs[index];
  const fields = isLive(card) ? fieldsUnder(rules, card, draft, index, run?.rulings) : [];
  if (!run || fields.length === 0 || !isPlainObject(rulings)) throw new Refusal(text("refusal.notCorrectable"));
  const ruled = amended(fields, rulings, run.rulings);
  const before = dryRuns(rules, card, draft).map((play) => play?.consequences ?? []);
  const isRewound = rewind(work, run, before);
  if (!isRewound) {
    // Every target's run follows from the beginning.
    for (const [other, each] of card.runs.entries()) {
      if (!each.changes || (index > 0 && other !== index)) continue;
      each.former = { consequences: before[other] ?? [], changes: each.changes, results: each.results };
      each.changes = each.results = undefined;
    }
  }
  run.rulings = ruled;
  card.revision += 1;
  await advance(work);
  if (!isRewound) await enforceInvariants(work, index);
}
