import type { tools } from "./tools.ts";

export type Tools = typeof tools;

export interface Result {
  label: string;
  outcome: "passed" | "failed" | "skipped";
  detail?: string;
}

/** What the checks' own script exports. */
export interface Checks {
  runChecks(lent: Tools, onResult: (result: Result) => void): Promise<void>;
  sweep(lent: Tools): Promise<void>;
}

/** Whatever a run makes has an id that begins so. Unlike a flag, an id does not pass to a copy that somebody keeps. */
export const SCRATCH = "footingCheck";

export function isScratch({ id }: { id: string | null }): boolean {
  return !!id?.startsWith(SCRATCH);
}
