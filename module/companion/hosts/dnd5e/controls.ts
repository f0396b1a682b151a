// What the module adds to dnd5e's cards and item sheets.
import type { Message } from "../../../foundry/chat/messages.ts";
import { translate, warn } from "../../../foundry/i18n.ts";
import { houseOf } from "../../../foundry/settings.ts";
import { valueAt } from "../../../rules/util/paths.ts";
import { text } from "../../../rules/engine/text.ts";
import { button, element, icon } from "../../../ui/dom.ts";
import { MODULE_ID } from "../../adapter.ts";
import { LONGEST_PUSH_FEET, metresOf } from "../../rules/dnd5e-moves.ts";
import { dnd5eRules as rules } from "../../rules/dnd5e-table.ts";
import { givenFeet, type Move } from "./items.ts";
import { offersOf, takeOffer } from "./offers.ts";
import "./controls.css";

/** The cards whose button is at work. A card may be drawn again meanwhile. */
const busy = new WeakSet<Message>();

function offerButton(card: Message, move: Move): HTMLElement {
  const { action, inputs } = move;
  const take = (): void => {
    if (busy.has(card)) return;
    busy.add(card);
    void takeOffer(card, move)
      .catch(warn)
      .finally(() => busy.delete(card));
  };
  const label =
    typeof inputs.feet === "number"
      ? text("dnd5e.offer.push", { length: { metres: metresOf(inputs.feet) } })
      : text(action === "topple" ? "dnd5e.action.topple" : "dnd5e.offer.knockProne");
  const name = translate(text(`dnd5e.action.${action}`));
  return button({ "data-tooltip": name }, take, icon(rules.actions[action]?.icon ?? ""), translate(label));
}

export function drawOffers(card: Message, html: HTMLElement): void {
  const buttons = offersOf(card).map((move) => offerButton(card, move));
  if (buttons.length === 0) return;
  html.querySelector(".message-content")?.append(element("div", "footing footing-card footing-offers", buttons));
}

/** The field is part of the sheet's own form, which stores it. */
export function drawPushField(sheet: unknown, html: HTMLElement): void {
  const item = valueAt(sheet, "document");
  const details = html.querySelector('section[data-tab="details"]');
  const name = `flags.${MODULE_ID}.push`;
  const isWanted = game.user.isGM && houseOf(rules).ownPushes && valueAt(item, "system.activities");
  if (!isWanted || !details || details.querySelector(`[name="${name}"]`)) return;
  const id = `${String(valueAt(sheet, "id"))}-footing-push`;
  const range = { min: 0, max: LONGEST_PUSH_FEET, step: "any" };
  const disabled = !valueAt(sheet, "isEditable");
  const input = element("input", { type: "number", id, name, value: givenFeet(item) || undefined, disabled, ...range });
  const words = (key: string): string => translate(text(`dnd5e.item.${key}`));
  const group = [
    element("label", { for: id }, words("label")),
    element("div", "form-fields", input),
    element("p", "hint", words("hint")),
  ];
  details.append(element("fieldset", "", element("legend", "", words("legend")), element("div", "form-group", group)));
}
