import { Refusal, type Text, text } from "./text.ts";

export type Value = number | string | boolean;
export type Values = Record<string, Value>;

export interface NumberRange {
  min: number;
  max: number;
  /** 1 for whole numbers, 0.5 for half points; left out, any number will do. */
  step?: number;
  /** It is a length in metres. A dialog says what that is in the scene's units. */
  metres?: true;
}

/** One input of a dialog, a macro call or a correction. Choice labels are keys below `FOOTING.`. */
export type Field = {
  id: string;
  label: Text;
  /** A player is not shown it, and may not move it from its initial value. */
  gmOnly?: boolean;
  /** It changes nothing as the other inputs stand, so no dialog shows it. */
  idle?: boolean;
} & (
  | ({ kind: "number"; initial: number } & NumberRange)
  /** `names` are the words for choices that have no language key, such as tokens and skills. */
  | { kind: "choice"; initial: string; choices: Record<string, string>; names?: Record<string, string> }
  | { kind: "flag"; initial: boolean }
);

export const LIMITS = {
  dice: 50,
  damage: 1000,
  modifier: 100,
  targets: 50,
  /** In metres, like `depth`. */
  push: 100,
  depth: 1000,
  nameLength: 200,
  notesLength: 20_000,
} as const;

const SHOWN_INPUT_LENGTH = 40;

export function numberField(id: string, label: string, initial: number, range: NumberRange): Field {
  return { kind: "number", id, label: text(label), initial, ...range };
}

/** Each choice is labelled by the key `<labelPrefix>.<choice>`. */
export function choiceField(
  id: string,
  label: string,
  initial: string,
  choices: readonly string[],
  labelPrefix: string,
): Field {
  const labelled = Object.fromEntries(choices.map((choice) => [choice, `${labelPrefix}.${choice}`]));
  return { kind: "choice", id, label: text(label), initial, choices: labelled };
}

export function flagField(id: string, label: string, initial = false): Field {
  return { kind: "flag", id, label: text(label), initial };
}

export const idleIf = (idle: boolean, field: Field): Field => (idle ? { ...field, idle } : field);

export const gmOnly = (field: Field): Field => ({ ...field, gmOnly: true });

function shown(input: unknown): { plain: string } {
  const words = typeof input === "string" ? input : typeof input === "number" ? `${input}` : typeof input;
  return { plain: words.length > SHOWN_INPUT_LENGTH ? `${words.slice(0, SHOWN_INPUT_LENGTH)}…` : words };
}

/** Reads ordinary typing: a decimal comma, a plus, a typographic minus, stray spaces, full-width digits. */
function typedNumber(input: unknown, field: Text): number {
  if (typeof input === "number") return input;
  if (typeof input !== "string" || input.length > SHOWN_INPUT_LENGTH) return Number.NaN;
  const plain = input
    // Only full-width forms: a raised or circled digit is no ordinary one.
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u200B-\u200F\uFEFF]/g, "")
    .trim()
    .replace(/^[\u2010-\u2015\u2212]/, "-")
    .replace(/^([+-])\s+/, "$1");
  // "1,000" and "1.000" are one to some readers and a thousand to others, so they are not guessed at.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain))
    throw new Refusal(text("input.ambiguous", { field, input: shown(input) }));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}

export function readNumber(input: unknown, field: Text, { min, max, step }: NumberRange): number {
  if (input === null || input === undefined || (typeof input === "string" && input.trim() === "")) {
    throw new Refusal(text("input.empty", { field }));
  }
  const value = typedNumber(input, field);
  const args = { field, input: shown(input) };
  if (!Number.isFinite(value)) throw new Refusal(text("input.notNumber", args));
  if (value < min || value > max) throw new Refusal(text("input.outOfRange", { ...args, min, max }));
  if (step && !Number.isInteger(value / step)) {
    throw new Refusal(text(step === 1 ? "input.notWhole" : "input.offStep", { ...args, step }));
  }
  return value + 0;
}

export function readField(field: Field, input: unknown): Value {
  if (field.kind === "number") return readNumber(input, field.label, field);
  if (field.kind === "flag") {
    if (typeof input === "boolean") return input;
    throw new Refusal(text("input.notFlag", { field: field.label, input: shown(input) }));
  }
  const choices = Object.keys(field.choices);
  const wanted = typeof input === "string" ? input.trim().toLowerCase() : undefined;
  const choice = choices.find((candidate) => candidate.toLowerCase() === wanted);
  if (choice !== undefined) return choice;
  const args = { field: field.label, input: shown(input), choices: { plain: choices.join(", ") } };
  throw new Refusal(text("input.notChoice", args));
}

/** Checks every given input against its field and fills in the rest. An input without a field is refused. */
export function readFields(fields: readonly Field[], inputs: Record<string, unknown>): Values {
  const stray = Object.keys(inputs).find((id) => inputs[id] !== undefined && !fields.some((field) => field.id === id));
  if (stray !== undefined) {
    const known = { plain: fields.map((field) => field.id).join(", ") };
    throw new Refusal(text("input.unknownField", { input: shown(stray), known }));
  }
  return Object.fromEntries(
    fields.map((field) => [
      field.id,
      inputs[field.id] === undefined ? field.initial : readField(field, inputs[field.id]),
    ]),
  );
}

/** The rulings with the GM's latest laid over them. `null`, like the choice "rolled", takes one back. */
export function amended(fields: Field[], inputs: Record<string, unknown>, rulings: Values = {}): Values {
  const isKnown = (id: string): boolean => Object.hasOwn(rulings, id) || fields.some((field) => field.id === id);
  const given = Object.entries(inputs).filter(([id, input]) => input !== null || !isKnown(id));
  const values = Object.entries(readFields(fields, Object.fromEntries(given)));
  const all = { ...rulings, ...Object.fromEntries(values.filter(([id]) => inputs[id] !== undefined)) };
  return Object.fromEntries(Object.entries(all).filter(([id, value]) => inputs[id] !== null && value !== "rolled"));
}
