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
function hangersOn(card: Card | undefined): string[] {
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
  const hint = hauls.length === 0 && element("p", "footing-soft", reader.nodes(about(who, "edge.card.hint")));
  if (hauls.length + own.length === 0) return hint;
  return element(
    "fieldset",
    "footing-prompt footing-hanging",
    element("legend", "", reader.nodes(about(who, "edge.card.title"))),
    element("div", "footing-stack", element("div", "footing-buttons", hauls, own), hint),
  );
}

/** The cards that were last drawn while one of their creatures hung. */
const live = new Set<string | null>();

export function hangingList(message: Message, card: Card, reader: Reader): Content {
  live.delete(message.id);
  return hangersOn(card).map((who) => {
    const token = reader.isUnseen(who) ? undefined : reader.token(who);
    if (!token?.actor?.statuses.has(statusId("hanging"))) return undefined;
    live.add(message.id);
    return isLatest(message, who) && waysOff(token, who, reader);
  });
}

/** The buttons follow who hangs, who stands beside him, and which card about him is the latest. */
export function followHangers(redraw: (isStale: (message: Message) => boolean) => void): void {
  const refresh = (): void => {
    if (live.size > 0) redraw(({ id }) => live.has(id));
  };
  for (const hook of ["footing.applied", "footing.undone", "updateToken", "deleteToken"] as const)
    Hooks.on(hook, refresh);
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ statuses }: ActiveEffect.Implementation) => {
      if (statuses.has(statusId("hanging"))) redraw((message) => hangersOn(cardOf(message)).length > 0);
    });
  }
}
