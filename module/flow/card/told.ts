// What a card has changed, in words.
import { about, type Text } from "../../rules/engine/text.ts";
import type { Change } from "../plan/change.ts";
import type { Card } from "./card.ts";

/** Positions are told by the board's results, and stored data by the rules' own notes. */
export function told(change: Change): Text | undefined {
  switch (change.kind) {
    case "posture":
      return change.from === change.to ? undefined : about(change.who, `ui.change.${change.to}`);
    case "condition":
      return about(change.who, `ui.change.${change.to ? "gains" : "loses"}.${change.condition}`);
    case "saddle":
      if (!change.to) return about(change.who, "ui.change.dismounted");
      return change.from ? undefined : about(change.who, "ui.change.mounted", { mount: { token: change.to.mount } });
    default:
      return undefined;
  }
}

/** All that a GM needs in order to take it back by hand. */
export function whatItDid({ runs }: Card, labelOf: (path: string) => Text | undefined): Text[] {
  const number = (change: Change): Text | undefined => {
    const field = change.kind === "data" && labelOf(change.path);
    const { who, from, to } = change;
    const isNumber = field && typeof from === "number" && typeof to === "number";
    return isNumber ? about(who, "ui.change.number", { field, from, to }) : undefined;
  };
  return runs.flatMap(({ headline, results = [], changes = [] }) => [
    ...(headline ? [headline.text] : []),
    ...results,
    ...changes.flatMap((change) => told(change) ?? number(change) ?? []),
  ]);
}
