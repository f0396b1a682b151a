// Drop-down lists that the GM's dialogs share.
import { translate } from "../../foundry/i18n.ts";
import { type CheckScale, PRESETS } from "../../rules/mechanics/footing-check.ts";
import { text } from "../../rules/engine/text.ts";
import type { Row } from "./form.ts";

/** The difficulty that is typed as a number. */
export const CUSTOM = "custom";

export function namedChoices(id: string, label: string, initial: string, names: Record<string, string>): Row {
  return { kind: "choice", id, label: text(label), initial, choices: names, names };
}

export function presetRow(presets: CheckScale["presets"], initial: string): Row {
  const named = PRESETS.map((name) => [name, translate(text(`check.preset.${name}`, { difficulty: presets[name] }))]);
  const names = { ...Object.fromEntries(named), [CUSTOM]: translate(text("check.preset.custom")) };
  return namedChoices("preset", "field.difficulty", initial, names);
}
