import { isLength } from "../../foundry/lengths.ts";
import { type Text, text } from "../../rules/engine/text.ts";
import { numeral, signedLength } from "../../ui/dom.ts";
import { activePresentation } from "../active.ts";
import { PRESENTATIONS } from "../rule-sets.ts";
import { type EffectChange, readChange, type SoundChange } from "./changes.ts";

export function isForOtherRuleSet({ key }: EffectChange): boolean {
  const [, section = ""] = key.split(".");
  return Object.hasOwn(PRESENTATIONS, section) && section !== activePresentation().rules.id;
}

export function soundOrNot(change: EffectChange): SoundChange | undefined {
  try {
    return readChange(change);
  } catch {
    return undefined;
  }
}

function describe({ path, input, type, value }: SoundChange): Text {
  const field = input.label;
  if (typeof value !== "number") {
    const key = input.kind === "choice" ? input.choices[`${value}`] : value ? "sheet.yes" : "sheet.no";
    return text("effects.change.override", { field, value: text(key ?? "") });
  }
  if (type !== "add" && type !== "subtract") return text(`effects.change.${type}`, { field, value });
  const by = type === "add" ? value : -value;
  const amount = { plain: isLength(input) ? signedLength(by) : numeral(by, true) };
  const [, group, kind] = path.split(".");
  return group === "bonus" ? text(`effects.bonus.${kind}`, { amount }) : text("effects.change.add", { amount, field });
}

/** What the changes do under the world's rule set, such as "+2 to keep your footing". */
export function describeChanges(changes: EffectChange[]): Text[] {
  return changes
    .filter((change) => !isForOtherRuleSet(change))
    .flatMap((change) => soundOrNot(change) ?? [])
    .map(describe);
}
