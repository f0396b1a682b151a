/** A sentence that is put into words, and stripped of secrets, only when it is shown. */
export interface Text {
  /** A language key below `FOOTING.`. With a number as `count`, it may stand for `key.one`, `key.other` and so on. */
  key: string;
  args?: Record<string, TextArgument>;
}

export type TextArgument =
  | number
  | Text
  /** A creature, shown by its token's name unless the reader may not know it. */
  | { token: string }
  /** Words that a user typed. With `of`, they are as secret as that creature's name. */
  | { plain: string; of?: string }
  /** Whole sentences, one after the other. */
  | { sentences: Text[] }
  /** "A, B and C" in the reader's language, or "A, B or C". */
  | { list: TextArgument[]; or?: true }
  /** A length, shown with its unit in the scene's own units: "1.5 m", "5 ft". */
  | { metres: number };

/** A term that brings its own name, such as an item's. A user's words cannot be a key: Foundry splits keys at dots. */
export interface NamedTerm {
  name: string | Text;
  value: number;
  /** Only a GM is shown the name. */
  secret?: true;
}

/** The parts of a number, in order. A plain number is named by its key, a language key below `FOOTING.term.`. */
export type Terms = Record<string, number | NamedTerm>;

export function termValue(term: number | NamedTerm): number {
  return typeof term === "number" ? term : term.value;
}

export function namedTerms(terms: Terms): Terms {
  return Object.fromEntries(Object.entries(terms).filter(([, term]) => typeof term !== "number"));
}

export function mapTerms(terms: Terms, change: (value: number) => number): Terms {
  const changed = (term: Terms[string]): Terms[string] =>
    typeof term === "number" ? change(term) : { ...term, value: change(term.value) };
  return Object.fromEntries(Object.entries(terms).map(([key, term]) => [key, changed(term)]));
}

export function text(key: string, args?: Record<string, TextArgument>): Text {
  return args ? { key, args } : { key };
}

/** A sentence whose `{name}` is the given creature. */
export function about(token: string, key: string, args: Record<string, TextArgument> = {}): Text {
  return { key, args: { name: { token }, ...args } };
}

/** The token that a sentence is `about`. */
export function subjectOf({ args }: Text): string | undefined {
  const name = args?.name;
  return typeof name === "object" && "token" in name ? name.token : undefined;
}

export function sum(terms: Terms): number {
  return Object.values(terms).reduce<number>((total, term) => total + termValue(term), 0);
}

export function withoutZeros(terms: Terms): Terms {
  return Object.fromEntries(Object.entries(terms).filter(([, term]) => termValue(term) !== 0));
}

/** A request that is turned down. Its reason is shown to whoever made it. */
export class Refusal extends Error {
  readonly reason: Text;
  /** The id of the input that is at fault, where one is. */
  readonly field: string | undefined;

  constructor(reason: Text, field?: string) {
    super(`${reason.key} ${JSON.stringify(reason.args ?? {})}`);
    this.name = "Refusal";
    this.reason = reason;
    this.field = field;
  }
}

/** A request that nothing turned down, but that met an error in the writer's tab. */
export class Failure extends Refusal {}
