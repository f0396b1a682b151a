/** A sentence that is put into words, and stripped of secrets, only when it is shown. */
export interface Text {
  /** A language key below `FOOTING.`. */
  key: string;
  args?: Record<string, TextArgument>;
}

export type TextArgument =
  | number
  | Text
  /** A creature, shown by its token's name unless the reader may not know it. */
  | { token: string }
  /** Words that a user typed. With `of`, they are as secret as that creature's name. */
  | { plain: string; of?: string };

/** The named parts of a number, in order. Each name is a language key below `FOOTING.term.`. */
export type Terms = Record<string, number>;

export function text(key: string, args?: Record<string, TextArgument>): Text {
  return args ? { key, args } : { key };
}

/** A sentence whose `{name}` is the given creature. */
export function about(token: string, key: string, args: Record<string, TextArgument> = {}): Text {
  return { key, args: { name: { token }, ...args } };
}

export function sum(terms: Terms): number {
  return Object.values(terms).reduce((total, term) => total + term, 0);
}

export function withoutZeros(terms: Terms): Terms {
  return Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== 0));
}

/** A request that is turned down. Its reason is shown to whoever made it. */
export class Refusal extends Error {
  readonly reason: Text;

  constructor(reason: Text) {
    super(`${reason.key} ${JSON.stringify(reason.args ?? {})}`);
    this.name = "Refusal";
    this.reason = reason;
  }
}
