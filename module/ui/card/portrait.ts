import { formatNumber } from "../../foundry/i18n.ts";
import { about } from "../../rules/engine/text.ts";
import { element, icon } from "../dom.ts";
import { highlightOnHover, pictureOf } from "../tokens.ts";
import type { Reader } from "./reader.ts";

/** A token's picture, with its number among its namesakes. Pointing at it finds the token. */
export function portrait(id: string, reader: Reader): HTMLElement {
  const subject = reader.isUnseen(id) ? undefined : reader.subject(id);
  const src = subject && pictureOf(subject);
  const number = reader.number(id);
  const name = reader.plain(about(id, "ui.card.target"));
  const made = element(
    "span",
    { class: "footing-portrait", role: "img", "aria-label": name, "data-tooltip-text": name },
    src ? element("img", { src, "aria-hidden": "true" }) : icon("question"),
    number !== undefined && element("b", "", formatNumber(number)),
  );
  if (subject) highlightOnHover(made, subject);
  return made;
}
