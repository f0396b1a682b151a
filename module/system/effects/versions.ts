// An effect's changes and duration, which v13 and v14 store differently.
import { isV14 } from "../../foundry/compat.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { CHANGE_TYPES, type EffectChange } from "./changes.ts";

export type Effect = ActiveEffect.Implementation;
type Update = Record<string, unknown>;

export function changesOf(effect: Effect): EffectChange[] {
  const stored = valueAt(effect._source, isV14() ? "system.changes" : "changes") ?? [];
  return (stored as (Partial<EffectChange> & { mode?: number })[]).map(({ mode = 2, ...change }) => ({
    ...change,
    key: change.key ?? "",
    type: change.type ?? CHANGE_TYPES[mode] ?? "custom",
    value: change.value,
  }));
}

export function changesUpdate(changes: EffectChange[]): Update {
  if (isV14()) return { system: { changes } };
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: CHANGE_TYPES.indexOf(type) })) };
}

/** 0 unless it lasts a number of rounds. */
export function roundsOf({ _source: { duration } }: Effect): number {
  const key = !isV14() ? "rounds" : valueAt(duration, "units") === "rounds" ? "value" : "";
  return Number(valueAt(duration, key) ?? 0);
}

/** With 0 it has no end. */
export function roundsUpdate(rounds: number): Update {
  if (!isV14()) return { duration: { rounds: rounds || null } };
  return { duration: { value: rounds || null, units: "rounds", expiry: rounds ? "turnStart" : null } };
}

/** Makes its time run from now. */
export function restartUpdate(): Update {
  if (!isV14()) return { ...ActiveEffect.getInitialDuration() };
  const start = (ActiveEffect as unknown as { getEffectStart(): object }).getEffectStart();
  return { start, duration: { expired: false } };
}

/** Undefined if it has no end, or its rounds are not being counted. */
export function timeLeft(effect: Effect): { remaining: number; label: string } | undefined {
  effect.updateDuration();
  const { remaining, label = "" } = effect.duration as { remaining?: number | null; label?: string };
  return typeof remaining === "number" && Number.isFinite(remaining) ? { remaining, label } : undefined;
}

export function isMarkedExpired(effect: Effect): boolean {
  return valueAt(effect._source, "duration.expired") === true;
}
