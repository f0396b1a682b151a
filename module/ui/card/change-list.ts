import type { Run } from "../../flow/card/card.ts";
import { told } from "../../flow/card/told.ts";
import type { Change } from "../../flow/plan/change.ts";
import { type Content, element, icon, translateUi } from "../dom.ts";
import type { Reader } from "./reader.ts";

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
