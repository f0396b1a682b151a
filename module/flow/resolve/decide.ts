import type { Consequence } from "../../rules/engine/consequence.ts";
import { ledgeCheckpoint } from "../../rules/mechanics/ledges.ts";
import { about, Refusal } from "../../rules/engine/text.ts";
import { type Offer, type Run, sourceOf } from "../card/card.ts";
import { BY_HAND, samePlace } from "../ledger/ledger.ts";
import { advance } from "./advance.ts";
import { enforceInvariants } from "./invariants.ts";
import { addOffer, type CardJob, dropOffers, sourceFor } from "./job.ts";
import { pin } from "./places.ts";
import { playNow } from "./record.ts";

/** The run goes on, with a stage that happens now. */
async function sendOver(job: CardJob, { who, run: index }: Offer, run: Run): Promise<void> {
  job.draft.open([who]);
  const own = job.draft.ledgers.stepsOf(who).filter(({ move, source }) => move || source === sourceOf(job.id, index));
  if (own.at(-1)?.source !== sourceOf(job.id, index)) throw new Refusal(about(who, "refusal.movedSince"));
  run.transcript.stages.push({ checkpoint: ledgeCheckpoint(who) });
  run.resolved = false;
  await advance(job);
}

async function carryOut(job: CardJob, offer: Offer): Promise<void> {
  const { card, draft } = job;
  const { kind, who, asOf } = offer;
  const [creature] = draft.open([who]).flatMap((each) => draft.creature(each) ?? []);
  if (!creature) throw new Refusal(about(who, "refusal.tokenGone"));
  if (kind === "wake" && draft.ruleSet.incapacity?.(creature, job.rules.house))
    throw new Refusal(about(who, "refusal.outAgain"));
  // An earlier card may have been undone while the question was open.
  const to =
    asOf === undefined || draft.ledgers.hasForgotten(who, asOf) ? undefined : draft.fork(asOf).ledgers.placeOf(who);
  const consequences: Consequence[] = to ? [{ kind: "place", who, to }] : offer.consequences;

  const before = draft.fork();
  await playNow(job, card.event, sourceFor(job, kind), function* (play) {
    play.cause(...consequences);
  });
  const wanted = consequences.findLast((each) => each.kind === "place");
  const made = draft.ledgers.stepsOf(who).find(({ order }) => order > before.ledgers.lastOrder);
  if (kind === "place" && made?.source === BY_HAND && made.move) pin(job, who, made.move.to, made);
  if (wanted && !samePlace(draft.ledgers.placeOf(who), wanted.to))
    addOffer(job, { ...offer, kind: "place", text: about(who, "offer.steppedAside"), consequences: [wanted] });
  await enforceInvariants(job, offer.run, before);
}

/** The GM's answer to one of the card's offers. */
export async function decideOffer(job: CardJob, id: unknown, accept: boolean): Promise<void> {
  const offer = job.card.offers?.find((candidate) => candidate.id === id);
  const run = offer && job.card.runs[offer.run];
  if (!offer || !run) return;
  dropOffers(job, (other) => other === offer);
  if (offer.kind === "ledge") run.transcript.overEdge[offer.who] = accept;
  if (accept) await (offer.kind === "ledge" ? sendOver(job, offer, run) : carryOut(job, offer));
}
