// The ways off an edge, on the latest card about somebody who hangs from one.
import type { Card } from "../../flow/card/card.ts";
import { statusId } from "../../foundry/actors/statuses.ts";
import { surroundingsOf } from "../../foundry/board/scene-reader.ts";
import type { TokenDoc } from "../../foundry/board/source.ts";
import { cardOf, type Message } from "../../foundry/chat/messages.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { about } from "../../rules/engine/text.ts";
import { outweighs } from "../../rules/mechanics/hanging.ts";
import { isHanging, immobility } from "../../rules/mechanics/rising.ts";
import { actionButton } from "../action-button.ts";
import { button, type Content, element, icon } from "../dom.ts";
import { type ActionRequest, perform } from "../perform.ts";
import type { Reader } from "./reader.ts";

/** Those whom the card found hanging, or left so. */
export function hangersOn(card: Card | undefined): string[] {
  const found = (card?.state === "applied" ? card.runs : []).flatMap(({ changes = [], transcript }) => [
    ...changes.flatMap((each) => (each.kind === "condition" && each.condition === "hanging" ? each.who : [])),
    ...Object.entries(transcript.creatures).flatMap(([who, was]) => (was && isHanging(was as Creature) ? who : [])),
  ]);
  return [...new Set(found)];
}

function isLatest(message: Message, who: string): boolean {
  const tells = (other: Message): boolean => hangersOn(cardOf(other)).includes(who) && other.isContentVisible;
  return game.messages.contents.findLast(tells) === message;
}

function wayOff(request: ActionRequest, words?: Content): HTMLElement {
  const { action, label, icon: symbol, cost } = actionButton(request);
  const made = button(
    { "data-footing-action": action },
    () => void perform(request),
    icon(symbol),
    element("span", "", words ?? label),
    cost && element("span", "footing-soft", cost),
  );
  // The card is not drawn again when points are spent or renewed.
  made.addEventListener("pointerover", () => made.setAttribute("data-tooltip-html", actionButton(request).tooltip));
  return made;
}

function waysOff(token: TokenDoc, who: string, reader: Reader): Content {
  const around = surroundingsOf(token.parent);
  const hanger = around.creature(who);
  if (!hanger) return undefined;
  const hauls = around.neighbours(who).flatMap((id) => {
    const [actor, creature] = [reader.token(id), around.creature(id)];
    if (!actor?.isOwner || !creature || immobility(creature) || outweighs(hanger, creature)) return [];
    // The GM owns his foes too.
    if (game.user.isGM && creature.side !== hanger.side) return [];
    const words = reader.nodes(about(id, "edge.card.haul", { other: { token: who } }));
    return wayOff({ action: "haulUp", actor, targets: [token] }, words);
  });
  const own = token.isOwner ? ["climbUp", "letGo"].map((action) => wayOff({ action, actor: token })) : [];
  return element(
    "fieldset",
    "footing-prompt footing-hanging",
    element("legend", "", reader.nodes(about(who, "edge.refusal.hanging"))),
    element(
      "div",
      "footing-stack",
      hauls.length + own.length > 0 && element("div", "footing-buttons", hauls, own),
      hauls.length === 0 && element("p", "footing-soft", reader.nodes(about(who, "edge.card.hint"))),
    ),
  );
}

export function hangingList(message: Message, card: Card, reader: Reader): Content {
  return hangersOn(card).map((who) => {
    const token = reader.isUnseen(who) ? undefined : reader.token(who);
    return token && hangs(token) && isLatest(message, who) && waysOff(token, who, reader);
  });
}

export const hangs = ({ actor }: TokenDoc): boolean => !!actor?.statuses.has(statusId("hanging"));
