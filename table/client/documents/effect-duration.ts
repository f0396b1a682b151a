/** How long an effect lasts. v13 keeps its start and length in `duration`; v14 has `start`, and `duration.value` in `units`. */
import type { Data } from "../../protocol.ts";
import { isV14 } from "../connection.ts";
import { game } from "../game.ts";

type Numbers = Record<string, number | null | undefined>;

export interface Countdown {
  remaining: number | null;
  label: string;
}

export function now(): { time: number; round: number | null; turn: number | null } {
  return { time: game.time.worldTime, round: game.combat?.round ?? null, turn: game.combat?.turn ?? null };
}

/** Rounds and turns are counted in the combat that this tab views, and not at all without one. */
export function countdown(source: Data): Countdown {
  const duration = source.duration as Data;
  const length = (isV14() ? { [String(duration.units)]: duration.value } : duration) as Numbers;
  const began = { time: duration.startTime, round: duration.startRound, turn: duration.startTurn };
  const start = (isV14() ? (source.start ?? {}) : began) as Numbers;
  const left = (remaining: number, units: string): Countdown => ({ remaining, label: `${remaining} ${units}` });
  if (length.seconds) return left(length.seconds - (now().time - (start.time ?? now().time)), "Seconds");
  const { combat } = game;
  if (!combat || !(length.rounds || length.turns)) return { remaining: null, label: "None" };
  const perRound = Math.max(combat.turns.length, 1);
  const passed = (combat.round - (start.round ?? 0)) * perRound + (combat.turn ?? 0) - (start.turn ?? 0);
  const turns = Math.max(0, (length.rounds ?? 0) * perRound + (length.turns ?? 0) - passed);
  return length.rounds ? left(Math.ceil(turns / perRound), "Rounds") : left(turns, "Turns");
}
