import { isToken } from "../../foundry/actors/creatures.ts";
import { numberOf } from "../../foundry/actors/namesakes.ts";
import { formatNumber } from "../../foundry/i18n.ts";
import { about } from "../../rules/engine/text.ts";
import { element, icon } from "../dom.ts";
import { highlightOnHover } from "../tokens.ts";
import type { Reader } from "./reader.ts";

/** A token's picture, with its number among its namesakes. Pointing at it finds the token. */
export function portrait(id: string, reader: Reader): HTMLElement {
  const subject = reader.isUnseen(id) ? undefined : reader.subject(id);
  const src = subject && (isToken(subject) ? subject : subject.prototypeToken).texture.src;
  const number = numberOf(subject);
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
