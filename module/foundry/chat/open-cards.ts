// The cards that wait for somebody, on every client, so that no move or turn has to search the whole log.
import { CARD_FORMAT, type Card } from "../../flow/card/card.ts";
import { mustAnswerFirst } from "../../flow/request/permission.ts";
import type { Text } from "../../rules/engine/text.ts";
import { cardOf, type Message } from "./messages.ts";

let open: Map<string, Card> | undefined;

function note(message: Message): void {
  const card = cardOf(message);
  if (card?.state === "waiting" && card.format <= CARD_FORMAT) open?.set(message.id ?? "", card);
  else open?.delete(message.id ?? "");
}

/** By message id. */
export function openCards(): ReadonlyMap<string, Card> {
  if (!open) {
    open = new Map();
    for (const message of game.messages) note(message);
  }
  return open;
}

/** Why these tokens may not move: one of them has a prompt to answer. */
export function openPromptOf(scene: Scene, tokens: string[]): Text | undefined {
  return mustAnswerFirst([...openCards().values()], scene.id ?? "", tokens);
}

export function registerOpenCards(): void {
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", ({ id }) => void open?.delete(id ?? ""));
}
