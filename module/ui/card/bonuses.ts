// What a prompt's odds count beside the creature's own numbers, and what its player may add to them.
import { translate } from "../../foundry/i18n.ts";
import type { Question } from "../../rules/engine/question.ts";
import { termValue, text } from "../../rules/engine/text.ts";
import { type Content, element, numeral } from "../dom.ts";
import { termName } from "../figures.ts";
import type { Reader } from "./reader.ts";

export function countedBonuses({ parts: [first] }: Question): Content {
  const marks = Object.entries(first?.terms ?? {}).map(([key, term]) =>
    element("span", "footing-mark", `${translate(termName(key, term))} ${numeral(termValue(term), true)}`),
  );
  return marks.length > 0 && element("p", "footing-marks", translate(text("effects.counted")), marks);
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
