import { CARD_FORMAT } from "../../flow/card/card.ts";
import { readFormat1, upgradeCard } from "./format-1/card.ts";
import { DATA_FORMAT } from "./format.ts";

export type Kind = "actor" | "item" | "card";
export type Data = Record<string, unknown>;

export interface Step {
  kind: Kind;
  /** The format that it leads to. */
  to: number;
  /** Alters a copy of one whole record: an actor's or an item's Footing data, or a card. */
  change(data: Data, documentType: string): void;
}

export interface Plan {
  /** The newest format of each kind. */
  formats: Record<Kind, number>;
  steps: Step[];
}

function toFormat2(data: Data): void {
  const card = upgradeCard(readFormat1(data));
  for (const key of Object.keys(data)) delete data[key];
  Object.assign(data, card);
}

export const PLAN: Plan = {
  formats: { actor: DATA_FORMAT, item: DATA_FORMAT, card: CARD_FORMAT },
  steps: [{ kind: "card", to: 2, change: toFormat2 }],
};

export function formatKey(kind: Kind): string {
  return kind === "card" ? "format" : "formatVersion";
}

/** A copy of a record, taken from its format to the newest. */
export function upgraded(plan: Plan, kind: Kind, data: Data, from: number, documentType: string): Data {
  const copy = structuredClone(data);
  const due = plan.steps.filter((step) => step.kind === kind && step.to > from).toSorted((a, b) => a.to - b.to);
  for (const step of due) step.change(copy, documentType);
  return { ...copy, [formatKey(kind)]: plan.formats[kind] };
}
