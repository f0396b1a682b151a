// Places do not add up as numbers do, so they are in no ledger. A card keeps the trips that its tokens made.
import type { Place } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";

export interface Trip {
  who: string;
  from: Place;
  to: Place;
  /** Those who stood on the cells of `from` with him, and so do not keep him from going back. */
  sharedWith?: string[];
}

/** One that ends where it began says where a target stood, since a correction may yet push him from there. */
export interface DatedTrip extends Trip {
  order: number;
  /** What it is put down to, like a ledger's step. */
  source: string;
  /** Shown as a slide, where other moves are instant. */
  slides?: true;
}

/** A rider's place is his mount, at whatever gait. */
export function samePlace(a: Place, b: Place): boolean {
  return a.saddle?.mount === b.saddle?.mount && isEqual(a.position, b.position);
}

export function sameTrip(a: Trip, b: Trip): boolean {
  return a.who === b.who && samePlace(a.from, b.from) && samePlace(a.to, b.to);
}

/** By token: from where it was before these trips to where they left it. */
export function netTrips(trips: DatedTrip[]): Map<string, Trip> {
  const net = new Map<string, Trip>();
  for (const { who, from, to, sharedWith } of trips) {
    const earlier = net.get(who);
    if (!earlier || isEqual(earlier.from, earlier.to)) net.set(who, { who, from, to, sharedWith });
    else if (!isEqual(from, to)) net.set(who, { ...earlier, to });
  }
  return net;
}

/** The same trips, and those by which others brought each token to where the next one began. */
export function withApproaches(trips: DatedTrip[], source: string): DatedTrip[] {
  const reached = new Map<string, Place>();
  return byOrder(
    trips.flatMap((trip) => {
      const { who, from, order } = trip;
      const last = reached.get(who);
      reached.set(who, trip.to);
      return isEqual(last, from) ? trip : [{ who, from, to: from, source, order: last ? order - 0.5 : 0 }, trip];
    }),
  );
}

export function byOrder(trips: DatedTrip[]): DatedTrip[] {
  return trips.toSorted((a, b) => a.order - b.order || 0);
}
