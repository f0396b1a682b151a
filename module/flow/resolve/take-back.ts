// A token is taken back only if it is still where the card left it, and its old place is free. Otherwise the card
// gets a button for it, which is judged when it is clicked.
import type { Place } from "../../rules/engine/creature.ts";
import { about, type Text } from "../../rules/engine/text.ts";
import { isEqual } from "../../rules/util/paths.ts";
import type { Draft } from "../plan/draft.ts";
import { cannotSeat, isSeatTaken, standingOn } from "../plan/moves.ts";
import { type DatedTrip, netTrips, samePlace, type Trip } from "../plan/trips.ts";
import { addOffer, type CardJob, dropOffers } from "./job.ts";

/** Why he cannot be at the start of this trip. A rider who is `asked` for his landing sits on his fallen mount until then. */
function obstacleTo(draft: Draft, { who, from: { saddle }, sharedWith = [] }: Trip, asked: string[]): Text | undefined {
  const [creature, mount] = [draft.creature(who), saddle && draft.creature(saddle.mount)];
  if (!creature) return about(who, "refusal.tokenGone");
  if (saddle && mount && asked.includes(who) && !isSeatTaken(mount, who, saddle)) return undefined;
  if (saddle) return cannotSeat(draft, creature, saddle);
  return standingOn(draft, creature).some(({ id }) => !sharedWith.includes(id))
    ? about(who, "refusal.placeTaken")
    : undefined;
}

/** A gait or a saddle that has been changed since stays as it is, apart from the link to the mount. */
function startOf({ from, to }: Trip, now: Place): Place {
  if (!from.saddle || !now.saddle || !samePlace(from, now)) return from;
  const kept = Object.entries(now.saddle).filter(([key, value]) => Reflect.get(to.saddle ?? {}, key) !== value);
  return { saddle: { ...from.saddle, ...Object.fromEntries(kept) } };
}

/**
 * Which of these trips can be taken back together: where each of those tokens then is, and the trips that are held,
 * each with its obstacle if it has not simply moved on. One that stays may be in the way of another.
 */
export function takeBack(
  draft: Draft,
  trips: Trip[],
  asked: string[] = [],
): { places: Map<string, Place>; held: Map<Trip, Text | undefined> } {
  const [places, held] = [new Map<string, Place>(), new Map<Trip, Text | undefined>()];
  for (const trip of trips) {
    const now = draft.placeOf(trip.who);
    if (!now || isEqual(trip.from, trip.to)) continue;
    if (samePlace(now, trip.to)) places.set(trip.who, startOf(trip, now));
    else if (!samePlace(trip.from, trip.to) && !samePlace(now, trip.from)) held.set(trip, undefined);
  }
  for (;;) {
    const trial = draft.fork();
    trial.put(places);
    const isBlocked = (trip: Trip): boolean =>
      places.has(trip.who) && !samePlace(trip.from, trip.to) && !!obstacleTo(trial, trip, asked);
    const blocked = trips.find(isBlocked);
    if (!blocked) return { places, held };
    places.delete(blocked.who);
    held.set(blocked, obstacleTo(trial, blocked, asked));
  }
}

/** Those whose prompts are open, with their mounts. */
export function stillAsked({ card, draft }: CardJob): string[] {
  return card.runs.flatMap(({ question }) => (question ? [question.who, draft.footprint(question.who)] : []));
}

export function offerPutBack(job: CardJob, run: number, trip: Trip, key: string): void {
  dropOffers(job, (offer) => offer.trip?.who === trip.who);
  addOffer(job, { kind: "putBack", run, who: trip.who, text: about(trip.who, key), consequences: [], trip });
}

/**
 * Takes these trips back as far as that is possible, and offers the rest. An earlier offer knows where the card has
 * really left its token.
 */
export function takeBackOrOffer(job: CardJob, run: number, trips: Trip[], keyFor: (who: string) => string): void {
  const offers = job.card.offers ?? [];
  const due = trips.flatMap((trip) => {
    const offered = offers.find((offer) => offer.trip?.who === trip.who)?.trip;
    return isEqual(trip.from, trip.to) ? [] : { ...trip, to: offered?.to ?? trip.to };
  });
  const { places, held } = takeBack(job.draft, due, stillAsked(job));
  job.draft.put(places);
  dropOffers(job, (offer) => due.some(({ who }) => who === offer.trip?.who));
  for (const trip of held.keys()) offerPutBack(job, run, trip, keyFor(trip.who));
}

/** For each token, the way from where the card now leaves it to where it had left it. */
function detours(old: DatedTrip[], { id, draft }: CardJob): Trip[] {
  const [was, is] = [netTrips(old), netTrips(draft.tripsBy(id))];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((who) => {
    const first = was.get(who) ?? is.get(who);
    const [from, to] = [draft.placeOf(who), old.findLast((trip) => trip.who === who)?.to ?? first?.from];
    return first && from && to
      ? { who, from, to, sharedWith: samePlace(from, first.from) ? first.sharedWith : [] }
      : [];
  });
}

/** Does work that may change the card's past moves, on the board as the card knew it. Then the tokens follow, if they can. */
export async function replanning(job: CardJob, run: number, work: () => Promise<void>): Promise<void> {
  const { id, draft } = job;
  const old = draft.tripsBy(id);
  draft.recall();
  await work();
  const [ways, moved] = [detours(old, job), netTrips(draft.tripsBy(id))];
  draft.returnToPresent();
  const staysPut = (who: string): boolean => isEqual(moved.get(who)?.from, moved.get(who)?.to);
  takeBackOrOffer(job, run, ways, (who) => (staysPut(who) ? "offer.changedSince" : "offer.overtaken"));
}
