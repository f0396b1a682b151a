import sanitize from "sanitize-html";
import { findIn, isPlain } from "../data.ts";
import type { Data, Manifest, Operation } from "../protocol.ts";
import type { Place } from "./world.ts";

const ALLOWED: sanitize.IOptions = {
  allowedTags: [...sanitize.defaults.allowedTags, "button", "details", "summary", "img", "label", "meter"],
  allowedAttributes: {
    "*": ["class", "data-*", "aria-*", "role", "title", "id"],
    a: ["href"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "disabled"],
    details: ["open"],
  },
};

const CORE_FIELDS: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function cleanAt(holder: unknown, [key = "", ...rest]: string[]): void {
  if (!isPlain(holder)) return;
  const value = holder[key];
  if (rest.length) cleanAt(value, rest);
  else if (typeof value === "string" && value.includes("<")) holder[key] = sanitize(value, ALLOWED);
}

/** Cleans core's HTML fields and those that the manifest declares, and no others. */
export function cleanContent({ documentName, entries }: Operation, place: Place, system: Manifest): void {
  for (const entry of entries) {
    const stored: Data = findIn(place.list, entry._id) ?? entry;
    const declared = system.documentTypes?.[documentName]?.[String(stored.type)]?.htmlFields ?? [];
    const paths = [...(CORE_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
    for (const path of paths) cleanAt(entry, path.split("."));
  }
}
