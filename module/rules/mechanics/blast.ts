import type { RuleTypes } from "../engine/creature.ts";
import type { Blast, GameEvent } from "../engine/event.ts";
import type { NumberRange } from "../engine/field.ts";
import { type Text, text } from "../engine/text.ts";

/** In metres. */
export const BLAST_RADIUS: NumberRange = { min: 0.1, max: 100 };

/** Falls evenly to half at the rim. It is rounded to the rule set's `step`, or else to half points. */
export function fallenOff(damage: number, metres: number, radius: number, step = 0.5): number {
  return Math.round((damage * (1 - metres / radius / 2)) / step) * step;
}

/** The event as it meets one of its targets. */
export function eventFor<K extends RuleTypes>(event: GameEvent<K>, target: string | undefined): GameEvent<K> {
  const damage = target === undefined ? undefined : event.blast?.damage?.[target];
  return damage === undefined ? event : { ...event, inputs: { ...event.inputs, damage } };
}

/** `distance` is its radius in the scene's `units`. */
export function blastNote({ damage }: Blast, { distance, units }: { distance: number; units: string }): Text {
  const args = { radius: Math.round(distance * 100) / 100, units: { plain: units } };
  return text(damage ? "blast.fallingOff" : "blast.even", args);
}
