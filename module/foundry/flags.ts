import { footing } from "./package.ts";

export type Update = Record<string, unknown>;

/** What the package keeps on a document. Its id is known only at run time, so the types cannot follow. */
export function flagsOf<Flags>(document: object): Partial<Flags> {
  return (document as { flags?: Record<string, Partial<Flags>> }).flags?.[footing().id] ?? {};
}

export function withFlags(flags: Update): Update {
  return { flags: { [footing().id]: flags } };
}
