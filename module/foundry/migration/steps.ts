import { CARD_FORMAT } from "../../flow/card/card.ts";
import { readFormat1, toFormat2 } from "./format-1/card.ts";
import { type Card2, toFormat3 } from "./format-2/card.ts";
import { DATA_FORMAT } from "./format.ts";

export type Kind = "actor" | "item" | "card";
export type Data = Record<string, unknown>;

/** The document that a record is on. */
export interface Origin {
  id: string;
  type: string;
  /** The key of a token's linked actor. */
  actorOf?: (scene: string, token: string) => string | undefined;
  /** Alters the places that a card has stored on a scene. */
  upgradePlaces?: (scene: string, card: object) => void;
}

export interface Step {
  kind: Kind;
  /** The format that it leads to. */
  to: number;
  /** Alters a copy of one whole record: an actor's or an item's Footing data, or a card. */
  change(data: Data, origin: Origin): void;
}

export interface Plan {
  /** The newest format of each kind. */
  formats: Record<Kind, number>;
  steps: Step[];
}

function replace(data: Data, record: object): void {
  for (const key of Object.keys(data)) delete data[key];
  Object.assign(data, record);
}

export const PLAN: Plan = {
  formats: { actor: DATA_FORMAT, item: DATA_FORMAT, card: CARD_FORMAT },
  steps: [
    { kind: "card", to: 2, change: (data) => replace(data, toFormat2(readFormat1(data))) },
    {
      kind: "card",
      to: 3,
      change: (data, { id, actorOf, upgradePlaces }) => {
        const card = toFormat3(id, data as unknown as Card2, actorOf);
        upgradePlaces?.(card.event.scene, card);
        replace(data, card);
      },
    },
  ],
};

export function formatKey(kind: Kind): string {
  return kind === "card" ? "format" : "formatVersion";
}

/** A copy of a record, taken from its format to the newest. */
export function upgraded(plan: Plan, kind: Kind, data: Data, from: number, origin: Origin): Data {
  const copy = structuredClone(data);
  const due = plan.steps.filter((step) => step.kind === kind && step.to > from).toSorted((a, b) => a.to - b.to);
  for (const step of due) step.change(copy, origin);
  return { ...copy, [formatKey(kind)]: plan.formats[kind] };
}
