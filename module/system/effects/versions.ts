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

/** Its length in a combat, if it is counted in one. */
export function lengthOf({ _source: { duration } }: Effect): { rounds: number; turns: number } | undefined {
  const count = (units: string): number =>
    Number(valueAt(duration, !isV14() ? units : valueAt(duration, "units") === units ? "value" : "") ?? 0);
  const [rounds, turns] = [count("rounds"), count("turns")];
  return !count("seconds") && rounds + turns > 0 ? { rounds, turns } : undefined;
}

/** Whether it lasts so long on the world's clock. */
export function isTimed(effect: Effect): boolean {
  return !lengthOf(effect) && !!valueAt(effect._source.duration, isV14() ? "value" : "seconds");
}

/** Whether v14 has been told to end it at another moment than the start of a turn. */
export function hasOwnExpiry({ _source: { duration } }: Effect): boolean {
  return (valueAt(duration, "expiry") ?? "turnStart") !== "turnStart";
}

export interface Start {
  time: number;
  round: number;
  turn: number;
}

const V13_START = { time: "startTime", round: "startRound", turn: "startTurn" };

/** When Foundry takes it to have begun. */
export function startOf({ _source }: Effect, part: keyof Start): number | undefined {
  return (valueAt(_source, isV14() ? `start.${part}` : `duration.${V13_START[part]}`) ?? undefined) as
    | number
    | undefined;
}

/** The rest of its start stays as it is. */
export function startUpdate(effect: Effect, start: Partial<Start>, combat?: Combat.Implementation): Update {
  if (!isV14()) {
    const parts = Object.entries(start).map(([part, value]) => [V13_START[part as keyof Start], value]);
    return { duration: Object.fromEntries(parts) };
  }
  const fight = combat && { combat: combat.id, combatant: combat.combatant?.id ?? null };
  return { start: { time: startOf(effect, "time") ?? game.time.worldTime, ...start, ...fight } };
}

/** Ends it as that version of Foundry would, or takes that back. */
export function endUpdate(isOver = true): Update {
  return isV14() ? { duration: { expired: isOver } } : { disabled: isOver };
}

export function isOn(effect: Effect): boolean {
  return !effect.disabled && valueAt(effect._source, "duration.expired") !== true;
}

/** Makes its time run from now. */
export function restartUpdate(): Update {
  const afresh = { flags: { footing: { began: null, rests: null } } };
  if (!isV14()) return { ...ActiveEffect.getInitialDuration(), ...afresh };
  const start = (ActiveEffect as unknown as { getEffectStart(): object }).getEffectStart();
  return { start, duration: { expired: false }, ...afresh };
}

/** Undefined if it has no end, or its rounds are not being counted. */
export function timeLeft(effect: Effect): { remaining: number; label: string } | undefined {
  effect.updateDuration();
  const { remaining, label = "" } = effect.duration as { remaining?: number | null; label?: string };
  return typeof remaining === "number" && Number.isFinite(remaining) ? { remaining, label } : undefined;
}
