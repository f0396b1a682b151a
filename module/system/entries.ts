// What is stored, described once. The data models, the sheets' inputs and the checks on typing are all made from it.
import { choiceField, type Field, flagField, type NumberRange, numberField } from "../rules/engine/field.ts";
import { type Text, text } from "../rules/engine/text.ts";

interface TextField extends Pick<Field, "id" | "label"> {
  kind: "text";
  initial: string;
  maxLength: number;
  /** Rich text. Its path must be among the `htmlFields` of system.json, or the server does not clean it. */
  html?: boolean;
  /** Tidies what was typed, or throws a Refusal that names the field. */
  read?: (typed: string, field: Text) => string;
}

/** A stored value. It is known by its path, so its id is empty. */
export type Input = (Field | TextField) & {
  /** It was given no label: no sheet lists it, and no effect may change it. */
  bookkeeping?: boolean;
  /** Play uses it up. Typing that begins with a sign adds to it or takes from it. */
  spent?: boolean;
  /** A count of things, of which no more can be taken than there are. */
  tally?: boolean;
};

export type Entry = Input | { kind: "group"; entries: Entries } | { kind: "keyed" | "list"; of: Entry };
export type Entries = Record<string, Entry>;

/** One entry for each key of a stored type. */
export type Section<Stored> = Record<keyof Stored, Entry>;

export function numberEntry(label: string, initial: number, range: NumberRange): Input {
  return { ...numberField("", label, initial, range), bookkeeping: !label };
}

export function choiceEntry(label: string, initial: string, choices: readonly string[], labelPrefix: string): Input {
  return { ...choiceField("", label, initial, choices, labelPrefix), bookkeeping: !label };
}

export function flagEntry(label: string, initial = false): Input {
  return { ...flagField("", label, initial), bookkeeping: !label };
}

export function textEntry(
  label: string,
  initial = "",
  { maxLength = 200, read }: { maxLength?: number; read?: (typed: string, field: Text) => string } = {},
): Input {
  return { kind: "text", id: "", label: text(label), initial, maxLength, read, bookkeeping: !label };
}

export function tallyEntry(label: string, initial: number, range: NumberRange): Input {
  return { ...numberEntry(label, initial, range), tally: true, spent: true };
}

export function htmlEntry(): Input {
  return { kind: "text", id: "", label: text(""), initial: "", maxLength: Infinity, html: true, bookkeeping: true };
}

export function groupEntry(entries: Entries): Entry {
  return { kind: "group", entries };
}

/** A record with free keys, empty at first. */
export function keyedEntry(of: Entry): Entry {
  return { kind: "keyed", of };
}

/** An array, empty at first. It is written whole, so an unlinked token can drop what its base actor has. */
export function listEntry(of: Entry): Entry {
  return { kind: "list", of };
}

/** A value that play uses up or marks. The rules write to it, so no effect may change it. */
export function spent(input: Input): Input {
  return { ...input, spent: true };
}

export function forEachOf<Key extends string, Made>(keys: readonly Key[], make: (key: Key) => Made): Record<Key, Made> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Made>;
}

/** The entry at a path, or the record or list that the path leads into. */
export function entryAt(entries: Entries, path: string): Entry | undefined {
  const [key = "", ...rest] = path.split(".");
  const entry = Object.hasOwn(entries, key) ? entries[key] : undefined;
  if (!entry || rest.length === 0 || "of" in entry) return entry;
  return entry.kind === "group" ? entryAt(entry.entries, rest.join(".")) : undefined;
}

export function inputAt(entries: Entries, path: string): Input | undefined {
  const entry = entryAt(entries, path);
  return entry && "label" in entry ? entry : undefined;
}

/** The paths of all labelled inputs, in order. */
export function inputPaths(entries: Entries): string[] {
  return Object.entries(entries).flatMap(([key, entry]) => {
    if (entry.kind === "group") return inputPaths(entry.entries).map((path) => `${key}.${path}`);
    return "label" in entry && !entry.bookkeeping ? [key] : [];
  });
}
