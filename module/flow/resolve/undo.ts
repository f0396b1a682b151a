import { about, text } from "../../rules/engine/text.ts";
import { ordersOf, sourceOf } from "../card/card.ts";
import { BY_HAND } from "../ledger/ledger.ts";
import { consequencesFor, inverse } from "../plan/change.ts";
import { enforceInvariants } from "./invariants.ts";
import { addOffer, type CardJob } from "./job.ts";
import { playNow } from "./record.ts";

/** The tokens whose ledgers no longer hold all of a run: it is too long ago, or their actors have been replaced. */
export function beyondLedger({ id, card, draft }: CardJob, index: number): string[] {
  const run = card.runs[index];
  const [first = Infinity] = run ? ordersOf(run) : [];
  const isHeld = (who: string): boolean =>
    draft.ledgers.stepsOf(who).some(({ source }) => source.startsWith(`${id}/`)) &&
    !draft.ledgers.hasForgotten(who, first);
  return draft.open(run?.changes?.map(({ who }) => who) ?? []).filter((who) => !isHeld(who));
}

/** Takes the card's steps out of every ledger. Where a ledger has lost them, the GM is asked. */
export async function undoCard(job: CardJob): Promise<void> {
  const { id, card, draft } = job;
  const tokens = draft.open(Object.keys(card.names));
  const forgotten = [...new Set(card.runs.flatMap((_, index) => beyondLedger(job, index)))];
  const changes = card.runs.flatMap((run) => run.changes ?? []);
  const before = draft.fork();
  const held = tokens.filter((who) => !forgotten.includes(who));
  // A correction may have taken a move away already. The question about it, or the GM's answer, then stands.
  draft.amend(held, ({ source }) => source.startsWith(`${id}/`) && source !== sourceOf(id, "place"));

  const { actor: who = "", reverts = [] } = card.event;
  await playNow(job, card.event, BY_HAND, function* (play) {
    if (reverts.length > 0 && play.exists(who)) play.cause(...reverts.map((operation) => ({ ...operation, who })));
  });

  card.offers = card.offers?.filter(({ asOf }) => asOf !== undefined) ?? [];
  for (const run of card.runs) run.question = undefined;
  const didAnything = card.state === "applied" || changes.length > 0 || reverts.length > 0;
  Object.assign(card, didAnything ? { state: "undone" } : { state: "cancelled", notice: text("flow.cancelled") });
  for (const who of forgotten) {
    const own = changes.filter((change) => change.who === who).toReversed();
    const consequences = consequencesFor(own.map(inverse), draft.ruleSet.id);
    addOffer(job, { kind: "revert", run: 0, who, text: about(who, "offer.tooOld"), consequences });
  }
  await enforceInvariants(job, 0, before);
}
