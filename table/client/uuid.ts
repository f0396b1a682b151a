import type { Path } from "../protocol.ts";
import type { Document } from "./documents/document.ts";
import type { TokenDocument } from "./documents/token.ts";
import { game, worldCollection } from "./game.ts";
import { touch } from "./surface.ts";

/** The document at the end of a path, from the world or from `start`. */
export function descend(path: Path, start?: Document): Document | undefined {
  let document = start;
  for (const [name, id] of path) {
    if (!document) document = worldCollection(name).get(id);
    else if (document.documentName !== "Token") document = document.getEmbeddedDocument(name, id);
    else if ((document as TokenDocument).actorLink) throw new Error(`${document.uuid} is linked: it has no own actor.`);
    else document = (document as TokenDocument).actor ?? undefined;
    if (!document) return undefined;
  }
  return document;
}

function parse(uuid: string): { pack?: string; path: Path } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const path: Path = [];
  for (let at = 0; at + 1 < parts.length; at += 2) path.push(parts.slice(at, at + 2) as Path[number]);
  return { pack, path };
}

/** Of a pack's document it gives only the entry in the index. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | null {
  touch("fromUuidSync", fromUuidSync);
  const { pack, path } = parse(uuid ?? "");
  try {
    if (pack && path.length > 1) throw new Error(`${uuid} is inside a compendium: use fromUuid.`);
    if (pack) return (game.packs.get(pack)?.index.get(path[0]?.[1]) as unknown as Document) ?? null;
    return descend(path) ?? null;
  } catch (error) {
    if (strict) throw error;
    return null;
  }
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  touch("fromUuid", fromUuid);
  const { pack, path } = parse(uuid ?? "");
  if (!pack) return descend(path) ?? null;
  const top = await game.packs.get(pack)?.getDocument(path[0]?.[1] ?? "");
  return (top && descend(path.slice(1), top)) ?? null;
}
