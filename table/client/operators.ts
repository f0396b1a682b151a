import { isPlain } from "../data.ts";
import type { Data } from "../protocol.ts";
import { isV14 } from "./connection.ts";
import { expandObject } from "./utils.ts";

/** v14's `_del` and `_replace`, which stand where v13 has the key prefixes `-=` and `==`. */
export class ForcedDeletion {}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function withPrefixes(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14() && /^[-=]=/.test(key)) console.warn(`The update key "${key}" is deprecated since v14.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = expandObject(value.value);
    else result[key] = isPlain(value) ? withPrefixes(value) : value;
  }
  return result;
}

/** An update as a script wrote it, in the one form that the table applies. */
export function readChanges(changes: Data): Data {
  return withPrefixes(expandObject(changes));
}
