// A place is not a sum: a token goes where its ledger says only if that is possible. Otherwise the GM is asked.
import type { Place } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { about } from "../../rules/engine/text.ts";
import { sourceOf } from "../card/card.ts";
import { isGait, type Step, samePlace } from "../ledger/ledger.ts";
import type { Draft } from "../plan/draft.ts";
import { cannotSeat, hasRoomAt, isSeatTaken } from "../plan/moves.ts";
import { addOffer, type CardJob, dropOffers, sourceFor } from "./job.ts";

/** A rider whose landing is still to be rolled sits on his fallen mount until it is. */
export function stillAsked({ card, draft }: CardJob): string[] {
  return card.runs.flatMap(({ question }) => (question ? [question.who, draft.footprint(question.who)] : []));
}

function isBlocked(job: CardJob, who: string): boolean {
  const { draft } = job;
  const [creature, place] = [draft.creature(who), draft.ledgers.placeOf(who)];
  if (!creature || !place) return false;
  const mount = place.saddle && draft.creature(place.saddle.mount);
  if (place.saddle && mount && stillAsked(job).includes(who)) return isSeatTaken(mount, who, place.saddle);
  if (place.saddle) return cannotSeat(draft, creature, place.saddle) !== undefined;
  return !!place.position && !place.crowded && !hasRoomAt(draft, creature, place.position);
}

/** Sets a token's place whatever came before, so that Undo of any earlier move has to ask. It goes with the card's offer. */
export function pin(job: CardJob, who: string, place: Place, replaced?: Step): void {
  const { draft, ports } = job;
  const order = ports.nextOrder(draft.ledgers.lastOrder);
  const operations = replaced?.operations ?? [];
  const step = { who, order, source: sourceFor(job, "place"), operations, move: { from: place, to: place } };
  draft.amend([who], (each) => each === replaced, [step]);
}

/** Keeps each token that cannot go to its new place where it was. One that stays may be in the way of the next. */
export function holdBlocked(job: CardJob, before: Draft): void {
  const { draft } = job;
  for (;;) {
    const hasMoved = (id: string): boolean => !samePlace(draft.ledgers.placeOf(id), before.ledgers.placeOf(id));
    const who = before.ledgers.tokens.find((id) => hasMoved(id) && isBlocked(job, id));
    const place = who === undefined ? undefined : before.ledgers.placeOf(who);
    if (who === undefined || !place) return;
    pin(job, who, place);
  }
}

function movesBy({ id }: CardJob, { ledgers }: Draft, who: string): Pick<Step, "order" | "move">[] {
  const isByRule = (source: string): boolean => source.startsWith(`${id}/`) && source !== sourceOf(id, "place");
  return ledgers.stepsOf(who).flatMap(({ source, order, move }) => (move && isByRule(source) ? { order, move } : []));
}

/** The tokens that the card moves otherwise than it did. */
export function movedOtherwise(job: CardJob, before: Draft): string[] {
  const ends = (draft: Draft, who: string): unknown =>
    movesBy(job, draft, who).map(({ move }) => [move?.to.position, move?.to.saddle]);
  return before.ledgers.tokens.filter((who) => !isEqual(ends(before, who), ends(job.draft, who)));
}

/** The GM's earlier word on these tokens' places was about moves that are gone. */
export function withdrawPlaces(job: CardJob, tokens: string[]): void {
  dropOffers(job, ({ kind, who }) => kind === "place" && tokens.includes(who));
  job.draft.amend(tokens, ({ source }) => source === sourceOf(job.id, "place"));
}

/** Asks where a token's next move did not start from where the card now leaves it. */
export function offerPlace(job: CardJob, run: number, who: string, before: Draft): void {
  const { draft } = job;
  const [was, is] = [movesBy(job, before, who), movesBy(job, draft, who)];
  for (const asOf of [...was, ...is].map(({ order }) => order).sort((a, b) => a - b)) {
    const to = draft.fork(asOf).ledgers.placeOf(who);
    const next = draft.ledgers.stepsOf(who).find((step) => step.move && !isGait(step) && step.order > asOf)?.move;
    if (!to || !next || samePlace(next.from, to) || samePlace(draft.ledgers.placeOf(who), to)) continue;
    const text = about(who, is.length > 0 ? "offer.overtaken" : "offer.changedSince");
    return addOffer(job, { kind: "place", run, who, text, asOf, consequences: [{ kind: "place", who, to }] });
  }
}
