import { type Field, readFields, type Values } from "./field.ts";

/** The rulings with the GM's latest laid over them. `null`, like the choice "rolled", takes one back. */
export function amended(fields: Field[], inputs: Record<string, unknown>, rulings: Values = {}): Values {
  const isKnown = (id: string): boolean => Object.hasOwn(rulings, id) || fields.some((field) => field.id === id);
  const given = Object.entries(inputs).filter(([id, input]) => input !== null || !isKnown(id));
  const values = Object.entries(readFields(fields, Object.fromEntries(given)));
  const all = { ...rulings, ...Object.fromEntries(values.filter(([id]) => inputs[id] !== undefined)) };
  return Object.fromEntries(Object.entries(all).filter(([id, value]) => inputs[id] !== null && value !== "rolled"));
}
