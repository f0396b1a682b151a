import { cardOf } from "../../foundry/messages.ts";
import { correct, correctableFields } from "../../foundry/requests.ts";
import { about } from "../../rules/core/text.ts";
import type { Reader } from "../card/reader.ts";
import { uiWords } from "../dom.ts";
import { fixedRows } from "./form.ts";
import { FormDialog } from "./form-dialog.ts";

export function correctRun(message: ChatMessage.Implementation, run: number, reader: Reader): void {
  const fields = correctableFields(message, run);
  const target = cardOf(message)?.runs[run]?.target;
  const dialog = new FormDialog({
    kind: "correct",
    title: uiWords("correct.title"),
    icon: "fa-solid fa-pen",
    intro: target ? reader.plain(about(target, "ui.correct.introFor")) : uiWords("correct.intro"),
    button: uiWords("correct.button"),
    assess: fixedRows(fields),
    async save(values) {
      // A value that is sent becomes a ruling, and no longer follows from the others.
      const changed = fields.filter(({ id, initial }) => values[id] !== initial).map(({ id }) => [id, values[id]]);
      if (changed.length > 0) await correct(message, run, Object.fromEntries(changed));
    },
  });
  void dialog.render({ force: true });
}
