import { actionIn, ruleSetById } from "../../foundry/package.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import { text } from "../../rules/engine/text.ts";
import { type Content, element, icon, uiText } from "../dom.ts";
import type { Reader } from "./reader.ts";

/** Who did what, and with what. Targets are given only where no outcome names them. */
export function actionLine(event: GameEvent, reader: Reader, beside: Content, targets: string[] = []): HTMLElement {
  const { actor, weapon } = event;
  const ruleSet = ruleSetById(event.ruleSet);
  const action = actionIn(event);
  const isArmed = weapon && !(actor && reader.isUnseen(actor));
  const label = action && (event.blast ? "blast.title" : (action.cardLabel ?? action.label));
  const attempt = uiText(`card.action${actor ? "By" : ""}${isArmed ? "With" : ""}`, {
    action: label ? text(label) : uiText("card.event"),
    ...(actor && { name: { token: actor } }),
    ...(isArmed && {
      weapon: weapon.unarmed && ruleSet?.unarmed ? text(ruleSet.unarmed.name) : { plain: weapon.name },
    }),
  });
  const list = targets.map((token) => ({ token }));
  const said = list.length > 0 ? uiText("card.actionOn", { action: attempt, targets: { list } }) : attempt;
  const words = element("span", "", reader.nodes(said));
  words.querySelector(".footing-name")?.setAttribute("tabindex", "0");
  return element("p", "footing-action-line", icon(action?.icon ?? "hourglass"), words, beside);
}
