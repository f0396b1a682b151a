import { about, Refusal } from "../../rules/engine/text.ts";
import { canCatch, ledgeCheckpoint } from "../../rules/mechanics/brinks.ts";
import type { AtBrink } from "../../rules/engine/transcript.ts";
import { type Offer, partOf, type Run } from "../card/card.ts";
import { presentId } from "../card/cast.ts";
import { samePlace, type Trip } from "../plan/trips.ts";
import { advance } from "./advance.ts";
import { enforceInvariants } from "./invariants.ts";
import { type CardJob, dropOffers, sourceFor } from "./job.ts";
import { playNow } from "./record.ts";
import { replanning, stillAsked, takeBack } from "./take-back.ts";
import { beyondHistory } from "./undo.ts";

/** The run goes on, with a stage that happens now. */
async function sendOver(job: CardJob, { who, run: index }: Offer, run: Run): Promise<void> {
  const { id, draft } = job;
  const left = draft.tripsBy(id).findLast((trip) => trip.who === who && trip.source === partOf(id, index))?.to;
  const now = draft.placeOf(who);
  if (!now) throw new Refusal(about(who, "refusal.tokenGone"));
  if (left && !samePlace(left, now)) throw new Refusal(about(who, "refusal.movedSince"));
  const lost = beyondHistory(job);
  if (lost !== undefined) throw new Refusal(about(lost, "refusal.tooOld"));
  run.transcript.stages.push({ checkpoint: ledgeCheckpoint(who) });
  run.resolved = false;
  // A rider who was thrown at the brink now stays on until the bottom.
  const before = draft.fork();
  await replanning(job, index, () => advance(job, { only: index }));
  await advance(job);
  await enforceInvariants(job, index, before);
}

/** If the place is not free, the button stays, and says why. Only GMs read that: the obstacle may be hidden. */
async function putBack(job: CardJob, offer: Offer, trip: Trip): Promise<void> {
  const { card, draft } = job;
  const now = draft.placeOf(trip.who);
  if (!now) throw new Refusal(about(trip.who, "refusal.tokenGone"));
  const before = draft.fork();
  const { places, held } = takeBack(draft, [{ ...trip, to: now }], stillAsked(job));
  const [obstacle] = held.values();
  if (obstacle) card.offers = [...(card.offers ?? []), { ...offer, text: obstacle }];
  draft.put(places);
  await enforceInvariants(job, offer.run, before);
}

async function cause(job: CardJob, { kind, run, consequences, ...offer }: Offer): Promise<void> {
  const { card, draft } = job;
  const who = presentId(card, draft.reader, offer.who);
  const creature = draft.creature(who);
  if (!creature) throw new Refusal(about(who, "refusal.tokenGone"));
  if (kind === "wake" && draft.ruleSet.incapacity?.(creature, job.rules.house))
    throw new Refusal(about(who, "refusal.outAgain"));
  const before = draft.fork();
  await playNow(job, card.event, { source: sourceFor(job, kind) }, function* (play) {
    play.cause(...consequences.map((each) => (each.who === offer.who ? { ...each, who } : each)));
  });
  await enforceInvariants(job, run, before);
}

/** The GM's answer to one of the card's offers. */
export async function decideOffer(job: CardJob, id: unknown, accept: AtBrink): Promise<void> {
  const offer = job.card.offers?.find((candidate) => candidate.id === id);
  const run = offer && job.card.runs[offer.run];
  if (!offer || !run) return;
  const creature = offer.kind === "ledge" ? job.draft.creature(offer.who) : undefined;
  if (accept === "catch" && !(creature && canCatch(creature)))
    throw new Refusal(about(offer.who, "edge.refusal.cannotCatch"));
  dropOffers(job, (other) => other === offer);
  if (offer.kind === "ledge") run.transcript.overEdge[offer.who] = accept;
  if (!accept) return;
  if (offer.kind === "ledge") await sendOver(job, offer, run);
  else await (offer.trip ? putBack(job, offer, offer.trip) : cause(job, offer));
}
