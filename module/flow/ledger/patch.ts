// A stored plan holds a ledger's change, not the ledger: what stays is named by its index.
import type { Ledger, Snapshot, Step } from "./ledger.ts";

export interface LedgerPatch {
  /** Left out if it stays. */
  base?: Snapshot;
  since: number;
  steps: (Step | number)[];
}

export function patchBetween(from: Ledger | undefined, to: Ledger | undefined): LedgerPatch | null {
  if (!to) return null;
  const indexes = new Map(from?.steps.map((step, index) => [step, index]));
  const steps = to.steps.map((step) => indexes.get(step) ?? step);
  return { base: to.base === from?.base ? undefined : to.base, since: to.since, steps };
}

export function patched(from: Ledger | undefined, patch: LedgerPatch | null): Ledger | undefined {
  const base = patch?.base ?? from?.base;
  if (!patch || !base) return undefined;
  const steps = patch.steps.flatMap((step) => (typeof step === "number" ? (from?.steps[step] ?? []) : step));
  return { base, since: patch.since, steps };
}
