import { footing } from "../package.ts";
import { formatOf, recordOf } from "./records.ts";
import { type Kind, PLAN } from "./steps.ts";

/** Whether a later version of Footing wrote this document's data. */
export function isNewer(kind: Kind, document: { _source: object }): boolean {
  return formatOf(kind, recordOf(footing(), kind, document._source) ?? {}) > PLAN.formats[kind];
}
