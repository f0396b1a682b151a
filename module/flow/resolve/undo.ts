import { isEqual } from "../../rules/core/paths.ts";
import { Replay } from "../../rules/core/replay.ts";
import { fell } from "../../rules/core/aftermath.ts";
import { about, Refusal, text } from "../../rules/core/text.ts";
import { propose, type CardJob } from "./advance.ts";
import { changesOf, inOrder, type Offer, type Run } from "../card/card.ts";
import { inverse } from "../plan/change.ts";
import { historyOf } from "../history.ts";
import { addTo, followOn, enforceInvariants, spares } from "../ledger/invariants.ts";
import { cannotSeat, conflictsOver, reverse } from "../reverse.ts";

export async function undoCard(work: CardJob): Promise<void> {
  const { card, draft, ports } = work;
  card.offers = [];
  for (const [index, run] of inOrder(card).toReversed()) {
    run.question = undefined;
    if (changesOf(run).length === 0 || !run.settled) continue;
    const { setSince, rebase } = historyOf(work, run);
    const left = reverse(draft, rebase(changesOf(run)), run.settled, setSince);
    propose(card, index, conflictsOver(left, "offer.changedSince"), ports.nextOrder());
  }
  const didAnything = card.state === "applied" || card.runs.some((run) => changesOf(run).length > 0);
  Object.assign(card, didAnything ? { state: "undone" } : { state: "cancelled", notice: text("flow.cancelled") });
  const [last = 0] = inOrder(card).findLast(([, { settled }]) => settled) ?? [];
  await enforceInvariants(work, last);
}

/** A mount that goes over takes its rider with it, and loses him at the bottom. */
async function sendOver(work: CardJob, { changes }: Offer, run: Run): Promise<void> {
  const { card, draft, rules } = work;
  const moves = changes.filter((change) => change.kind === "position");
  const [first, ...carried] = moves;
  if (!first) return;
  if (!isEqual(draft.current(first), first.from)) throw new Refusal(about(first.who, "refusal.movedSince"));
  const stillRiding = carried.filter(({ who }) => draft.creature(who)?.saddle?.mount === first.who);
  const made = [first, ...stillRiding].flatMap((change) => draft.apply(change));
  const play = new Replay({ event: card.event, house: rules.house, surroundings: draft });
  fell(play, first.who);
  addTo(run, [...made, ...(await followOn(work, play))]);
  const result = run.former ?? run;
  result.results = [...(result.results ?? []), about(first.who, "result.over")];
  run.notes.push(...play.notes);
}

function putThrough(work: CardJob, offer: Offer, run: Run): void {
  const { card, draft } = work;
  const { rebased } = historyOf(work, run);
  // An earlier card may have been undone while the question was open.
  const changes = offer.changes.map((change) => (card.state === "undone" ? inverse(rebased(inverse(change))) : change));
  for (const change of changes) {
    const refusal =
      change.kind === "saddle" && change.to && cannotSeat(draft, change.who, change.to.mount, changes.map(inverse));
    if (refusal) throw new Refusal(refusal);
    const stats = spares(offer, change.who) && draft.creature(change.who)?.stats;
    if (stats && draft.ruleSet.incapacity?.(stats)) throw new Refusal(about(change.who, "refusal.outAgain"));
  }
  const made = changes.flatMap((change) => draft.apply(change));
  if (card.state !== "undone") addTo(run, made);
}

export async function decideOffer(work: CardJob, id: unknown, accept: boolean): Promise<void> {
  const { card } = work;
  const offer = card.offers?.find((candidate) => candidate.id === id);
  const run = offer && card.runs[offer.run];
  if (!offer || !run) return;
  card.offers = card.offers?.filter((other) => other !== offer);
  if (!accept) return;
  if (offer.kind === "ledge") await sendOver(work, offer, run);
  else putThrough(work, offer, run);
  await enforceInvariants(work, offer.run);
}
