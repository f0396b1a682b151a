export interface Result {
  label: string;
  outcome: "passed" | "failed" | "skipped";
  detail?: string;
}

/** Whatever a run makes has an id that begins so. Unlike a flag, an id does not pass to a copy that somebody keeps. */
export const SCRATCH = "footingCheck";

export function isScratch({ id }: { id: string | null }): boolean {
  return !!id?.startsWith(SCRATCH);
}
