import { choiceField, flagField, numberField, readFields } from "../../rules/engine/field.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { LONGEST_SPECIALISM, MOST_SPECIALISMS, MOST_TICKS } from "../../rules/impact/specialisms.ts";
import { type ImpactStats, type OwnSpecialism, SKILLS } from "../../rules/impact/types.ts";
import { FormDialog } from "../../ui/dialogs/form-dialog.ts";
import { element } from "../../ui/dom.ts";
import type { Changes } from "../presentation.ts";
import { confirmDelete } from "../sheets/confirm.ts";
import { localize } from "../sheets/rows.ts";

const NAME = { kind: "text", id: "name", label: text("sheet.name") } as const;
const FIELDS = [
  choiceField("skill", "sheet.impact.skill", "athletics", SKILLS, "impact.stat"),
  numberField("value", "specialism.value", 1, { min: 0.5, max: 30, step: 0.5 }),
  flagField("always", "specialism.always"),
];

function check({ name, skill }: OwnSpecialism, all: OwnSpecialism[]): void {
  const field = NAME.label;
  if (name === "") throw new Refusal(text("sheet.refusal.blank", { field }));
  if (name.length > LONGEST_SPECIALISM)
    throw new Refusal(text("sheet.refusal.tooLong", { field, length: name.length, max: LONGEST_SPECIALISM }));
  if (all.length > MOST_SPECIALISMS) throw new Refusal(text("specialism.tooMany", { limit: MOST_SPECIALISMS }));
  if (all.filter((each) => each.skill === skill && !each.always).length > MOST_TICKS)
    throw new Refusal(text("specialism.tooManyTicks", { limit: MOST_TICKS, skill: text(`impact.stat.${skill}`) }));
}

/** Without an index it adds one. */
export async function editSpecialism(
  stats: () => ImpactStats,
  { index }: Record<string, string | undefined>,
  save: (changes: Changes) => Promise<void>,
): Promise<void> {
  const old = structuredClone(stats().specialisms?.[Number(index)]);
  await FormDialog.ask({
    kind: "specialism",
    title: localize("specialism.title"),
    icon: "fa-solid fa-star",
    width: 400,
    button: localize("effects.save"),
    typed: { ...old },
    assess: ({ name = "", ...typed }) => ({
      rows: [NAME, ...FIELDS],
      values: { name: `${name}`.trim(), ...readFields(FIELDS, typed) },
      readout: element("p", "footing-soft", localize("specialism.hint")),
    }),
    async save(values) {
      const made = values as unknown as OwnSpecialism;
      // The list may have changed while the dialog stood open.
      const now = stats().specialisms ?? [];
      const at = now.findIndex((each) => isEqual(each, old));
      const specialisms = at < 0 ? [...now, made] : now.with(at, made);
      check(made, specialisms);
      await save({ specialisms });
    },
  });
}

export async function deleteSpecialism(
  stats: () => ImpactStats,
  { index }: Record<string, string | undefined>,
  save: (changes: Changes) => Promise<void>,
): Promise<void> {
  const old = structuredClone(stats().specialisms?.[Number(index)]);
  const question = old && localize("sheet.kit.deleteQuestion", { item: { plain: old.name } });
  if (!question || !(await confirmDelete("specialism.title", question))) return;
  // The list may have changed while the question stood.
  const now = stats().specialisms ?? [];
  const at = now.findIndex((each) => isEqual(each, old));
  if (at >= 0) await save({ specialisms: now.toSpliced(at, 1) });
}
