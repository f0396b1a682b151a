// Works out what effects make of an actor's stored values. Foundry does so too, but it does not say which effect gave
// what, and it lets through text, values beyond a field's limits and changes to what the rules write.
import { BONUS_KINDS } from "../../rules/mechanics/bonus.ts";
import { faultIn, LIMITS, readField, readNumber, type Value } from "../../rules/engine/field.ts";
import { valueAt, withValueAt } from "../../rules/util/paths.ts";
import { roundFloat } from "../../rules/util/round.ts";
import { Refusal, type Text, text } from "../../rules/engine/text.ts";
import { ACTOR_ENTRIES } from "../data/sections.ts";
import { type Entries, entryAt, forEachOf, groupEntry, type Input, numberEntry } from "../entries.ts";
import { PRESENTATIONS } from "../rule-sets.ts";

/** One row of an effect, as v14 has it. */
export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  priority?: number | null;
}

/** In Foundry's order: by default each has ten times its index as priority, and on v13 the index is its `mode`. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const ARITHMETIC: Record<string, (current: number, value: number, step: number) => number> = {
  add: (current, value) => roundFloat(current + value),
  subtract: (current, value) => roundFloat(current - value),
  multiply: (current, value, step) =>
    step ? Math.round((current * value) / step) * step : roundFloat(current * value),
  downgrade: (current, value) => Math.min(current, value),
  upgrade: (current, value) => Math.max(current, value),
  override: (_current, value) => value,
};

/** It has no step, since a round length in feet is not one in metres. */
const FALL_BONUS = { min: -1000, max: 1000, step: 0, metres: true } as const;

/** What is stored, and in each rule set's section the bonuses, which are not. */
export const EFFECT_ENTRIES: Entries = {
  ...ACTOR_ENTRIES,
  ...Object.fromEntries(
    Object.entries(PRESENTATIONS).map(([id, { actor, bonusRange }]) => {
      const bonus = forEachOf(BONUS_KINDS, (kind) =>
        numberEntry(`effects.kind.${kind}`, 0, kind === "fall" ? FALL_BONUS : bonusRange),
      );
      return [id, groupEntry({ ...actor, bonus: groupEntry(bonus) })];
    }),
  ),
};

/** A change that makes sense. Its path starts within `system`. */
export interface SoundChange {
  path: string;
  input: Input;
  type: string;
  value: Value;
}

/** Keys such as `flags.…` are other packages' business. One that only lacks its `system.` was meant for Footing. */
export function isForFooting({ key }: EffectChange): boolean {
  const [root = ""] = key.trim().toLowerCase().split(".");
  return root === "system" || Object.hasOwn(EFFECT_ENTRIES, root);
}

function inputFor(key: string): Input {
  const args = { key: { plain: key.slice(0, LIMITS.nameLength) } };
  const entry = key.startsWith("system.") ? entryAt(EFFECT_ENTRIES, key.slice("system.".length)) : undefined;
  if (!entry || entry.kind === "group") throw new Refusal(text("effects.fault.unknownKey", args));
  if ("of" in entry || entry.bookkeeping || entry.spent || entry.kind === "text")
    throw new Refusal(text("effects.fault.spent", args));
  return entry;
}

/** Throws a Refusal that says what is wrong with the change. */
export function readChange({ key, type, value }: EffectChange): SoundChange {
  const input = inputFor(key.trim());
  const path = key.trim().slice("system.".length);
  const field = input.label;
  if (input.kind === "number") {
    if (!Object.hasOwn(ARITHMETIC, type)) throw new Refusal(text("effects.fault.custom", { field }));
    return { path, input, type, value: readNumber(value, field, { min: -LIMITS.damage, max: LIMITS.damage }) };
  }
  if (type !== "override" || input.kind === "text") throw new Refusal(text("effects.fault.onlyOverride", { field }));
  const word = String(value).trim().toLowerCase();
  const typed = input.kind === "flag" && ["true", "false"].includes(word) ? word === "true" : value;
  return { path, input, type, value: readField(input, typed) };
}

function resultOf({ input, type, value }: SoundChange, current: Value): Value {
  if (input.kind !== "number") return value;
  const { min, max, step = 1 } = input;
  const result = ARITHMETIC[type]?.(Number(current), Number(value), step) ?? Number(current);
  if (!faultIn(result, { min, max, step })) return result + 0;
  throw new Refusal(text("effects.fault.outOfRange", { field: input.label, result, min, max, step }));
}

function priorityOf({ priority, type }: EffectChange): number {
  return priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10;
}

export interface Applied<Data, Source> {
  data: Data;
  /** By how much each change has moved a number. */
  shifts: { source: Source; path: string; by: number }[];
  /** Why a change was left out. */
  faults: { source: Source; reason: Text }[];
}

export function applyChanges<Data extends object, Source>(
  stored: Data,
  changes: (EffectChange & { source: Source })[],
): Applied<Data, Source> {
  const applied: Applied<Data, Source> = { data: stored, shifts: [], faults: [] };
  for (const { source, ...change } of changes.filter(isForFooting).toSorted((a, b) => priorityOf(a) - priorityOf(b))) {
    try {
      const sound = readChange(change);
      const { path, input } = sound;
      const current = (valueAt(applied.data, path) ?? input.initial) as Value;
      const result = resultOf(sound, current);
      applied.data = withValueAt(applied.data, path, result);
      if (typeof result === "number") applied.shifts.push({ source, path, by: roundFloat(result - Number(current)) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      applied.faults.push({ source, reason: error.reason });
    }
  }
  return applied;
}
