import { valueAt } from "../../rules/util/paths.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { footing, isSystem } from "../package.ts";
import { warn } from "../i18n.ts";
import { formatOf, pathOf, recordOf } from "./records.ts";
import { type Kind, PLAN } from "./steps.ts";

/** Whether a later version of Footing wrote this document's data. */
export function isNewer(kind: Kind, document: { _source: object }): boolean {
  return formatOf(kind, recordOf(footing(), kind, document._source) ?? {}) > PLAN.formats[kind];
}

/** This version would drop the fields that it does not know. A module guards only its own data. */
function mayUpdate(kind: Kind, document: { _source: object }, changes: object): boolean {
  const concernsUs = isSystem() || valueAt(changes, pathOf(footing(), kind)) !== undefined;
  if (!concernsUs || !isNewer(kind, document)) return true;
  warn(new Refusal(text("upgrade.refused")));
  return false;
}

export function registerFormatGuard(): void {
  Hooks.on("preUpdateActor", (actor, changes) => mayUpdate("actor", actor, changes));
  Hooks.on("preUpdateItem", (item, changes) => mayUpdate("item", item, changes));
  Hooks.on("preUpdateChatMessage", (message, changes) => mayUpdate("card", message, changes));
}
