import { createHash } from "node:crypto";

export interface PackDocument {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** An id that stays the same from build to build, so that links and a second import find the same document. */
export function idOf(...names: string[]): string {
  return createHash("sha256")
    .update(names.join("/"))
    .digest("base64")
    .replace(/[^a-z\d]/gi, "")
    .slice(0, 16);
}

export function asset(path: string): string {
  return `systems/footing/assets/${path}.svg`;
}

export function named<Source>(sources: Record<string, Source>, name: string, where: string): Source {
  const source = sources[name];
  if (!source) throw new Error(`packs/: ${where} names "${name}", which does not exist.`);
  return source;
}
