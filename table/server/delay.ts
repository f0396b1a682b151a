import { seededRandom } from "../data.ts";

export interface Clock {
  now(): number;
  setTimeout(callback: () => void, ms: number): unknown;
}

export const REAL_CLOCK: Clock = { now: () => performance.now(), setTimeout: (run, ms) => setTimeout(run, ms) };

/** Milliseconds for a round trip: fixed, or drawn from a range. */
export type Latency = number | { min: number; max: number; seed?: number };

export function oneWayDelay(latency: Latency): () => number {
  if (typeof latency === "number") return () => latency / 2;
  const random = seededRandom(latency.seed ?? 1);
  return () => Math.round((latency.min + random() * (latency.max - latency.min)) / 2);
}

/** One direction of a connection: each step is delayed, and none overtakes another. */
export function orderedLane(clock: Clock, delay: () => number): (step: () => void) => void {
  const steps: (() => void)[] = [];
  let lastDue = 0;
  return (step) => {
    const now = clock.now();
    lastDue = Math.max(lastDue, now + delay());
    steps.push(step);
    clock.setTimeout(() => steps.shift()?.(), lastDue - now);
  };
}
