import type { Run } from "../../flow/card/card.ts";
import type { Change } from "../../flow/plan/change.ts";
import { about, type Text } from "../../rules/engine/text.ts";
import { type Content, element, icon, translateUi } from "../dom.ts";
import type { Reader } from "./reader.ts";

/** Positions are told by the board's results, and stored data by the rules' own notes. */
function told(change: Change): Text | undefined {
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

export function changeList({ results = [], changes = [], headline, target }: Run, reader: Reader): Content {
  // A minion gets the status, but whether it has died is the GM's to say.
  const isUnsaid = (change: Change): boolean =>
    headline?.rule === "minions" && change.kind === "condition" && change.who === target;
  const lines = [...results, ...changes.flatMap((change) => (isUnsaid(change) ? [] : (told(change) ?? [])))];
  return (
    lines.length > 0 &&
    element(
      "ul",
      { class: "footing-changes", "aria-label": translateUi("card.changes") },
      lines.map((line) => element("li", "", icon("arrow-right"), element("span", "", reader.nodes(line)))),
    )
  );
}
