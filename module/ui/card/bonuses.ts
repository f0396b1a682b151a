// How a prompt's roll works, what its odds count beside the creature's own numbers, and what its player may add to them.
import { translate } from "../../foundry/i18n.ts";
import type { Question } from "../../rules/engine/question.ts";
import { text } from "../../rules/engine/text.ts";
import { type Content, element } from "../dom.ts";
import { termList } from "../figures.ts";
import type { Reader } from "./reader.ts";

export function countedBonuses({ parts: [first] }: Question): Content {
  const hints = first?.hints?.map((hint) => element("p", "footing-soft", translate(hint)));
  if (!first?.terms || Object.keys(first.terms).length === 0) return hints;
  return [hints, element("p", "footing-soft", translate(text("effects.counted"))), termList(first.terms, false)];
}

/** A box for each tick. They keep `ticked` up to date. */
export function tickBoxes({ parts }: Question, ticked: Set<string>, reader: Reader, onChange: () => void): Content {
  const labels = new Map(parts.flatMap(({ ticks = [] }) => ticks.map(({ id, label }) => [id, label] as const)));
  return Array.from(labels, ([id, label]) => {
    const box = element("input", { type: "checkbox", checked: ticked.has(id) });
    box.addEventListener("change", () => {
      if (box.checked) ticked.add(id);
      else ticked.delete(id);
      onChange();
    });
    return element("label", "footing-tick", box, element("span", "", reader.nodes(label)));
  });
}
