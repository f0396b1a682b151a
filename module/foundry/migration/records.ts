import { isPlainObject, valueAt } from "../../rules/util/paths.ts";
import type { FootingPackage } from "../package.ts";
import { type Data, formatKey, type Kind } from "./steps.ts";

/** The little of a Foundry document that an upgrade needs. */
export interface Stored {
  readonly id: string;
  readonly type: string;
  readonly uuid: string;
  readonly _source: { name?: string };
  update(changes: object, options: object): Promise<unknown>;
}

export type Home = Pick<FootingPackage, "id" | "dataPath">;

export function pathOf(home: Home, kind: Kind): string {
  return kind === "card" ? `flags.${home.id}.card` : home.dataPath;
}

/** A document's Footing data, if it has any. */
export function recordOf(home: Home, kind: Kind, source: unknown): Data | undefined {
  const data = valueAt(source, pathOf(home, kind));
  return isPlainObject(data) ? data : undefined;
}

/** A record without a format is of the first. One with nonsense in its place gives NaN. */
export function formatOf(kind: Kind, data: Data): number {
  const format = data[formatKey(kind)] ?? 1;
  return typeof format === "number" && Number.isInteger(format) && format >= 1 ? format : Number.NaN;
}
