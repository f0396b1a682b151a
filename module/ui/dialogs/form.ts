import { type Field, readFields, type Values } from "../../rules/core/field.ts";
import { Refusal, type Text } from "../../rules/core/text.ts";
import type { Content } from "../dom.ts";

/** A field with its place in a long form, and what to show beside it. */
export type Row = Field & { section?: string; group?: string; hint?: string };
export type Typed = Record<string, string | boolean>;

export interface Assessment {
  rows: Row[];
  values: Values;
  /** What follows from the values, such as the odds. */
  readout?: Content;
  /** The readout says why the form cannot be sent. */
  blocked?: boolean;
  /** In place of the form's own button label. */
  button?: string;
}

export interface Form {
  /** A class name, which tells the dialogs apart. */
  kind: string;
  title: string;
  icon: string;
  width?: number;
  intro?: string;
  button?: string;
  typed?: Typed;
  /** What a reset fills in; without it there is no reset button. */
  defaults?: Values;
  /** Throws a Refusal that names the field at fault. */
  assess(typed: Typed): Assessment;
  /** A Refusal keeps the dialog open and is shown in it. */
  save?(values: Values): Promise<void>;
}

export interface Reading extends Assessment {
  /** By field id. */
  faults: Record<string, Text>;
}

export function fixedRows(rows: Row[]): Form["assess"] {
  return (typed) => ({ rows, values: readFields(rows, typed) });
}

function fails(form: Form, typed: Typed): Text | undefined {
  try {
    form.assess(typed);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

/**
 * Assesses as much of the typing as is sound. Fields depend on one another, so what is turned down at first gets
 * another try after the rest. `edited` goes first: what was typed last counts most.
 */
export function readForm(form: Form, typed: Typed, edited?: string): Reading {
  if (!fails(form, typed)) return { ...form.assess(typed), faults: {} };
  const sound: Typed = {};
  const faults: Reading["faults"] = {};
  const entries = Object.entries(typed).toSorted(([a], [b]) => Number(b === edited) - Number(a === edited));
  for (const [id, input] of [...entries, ...entries]) {
    if (id in sound) continue;
    const fault = fails(form, { ...sound, [id]: input });
    delete faults[id];
    if (fault) faults[id] = fault;
    else sound[id] = input;
  }
  const assessment = form.assess(sound);
  const shown = Object.entries(faults).filter(([id]) => assessment.rows.some((row) => row.id === id));
  return { ...assessment, faults: Object.fromEntries(shown) };
}
