// The cards that wait for somebody, on every client, so that no move or turn has to search the whole log.
import { CARD_FORMAT, type Card, isAwaited } from "../../flow/card/card.ts";
import { heldAtBrink, mustAnswerFirst } from "../../flow/request/permission.ts";
import type { Surroundings } from "../../rules/engine/play.ts";
import type { Text } from "../../rules/engine/text.ts";
import { cardOf, type Message } from "./messages.ts";

let open: Map<string, Card> | undefined;

function note(message: Message): void {
  const card = cardOf(message);
  if (card && isAwaited(card) && card.format <= CARD_FORMAT) open?.set(message.id ?? "", card);
  else open?.delete(message.id ?? "");
}

/** By message id: those with a prompt, and those that ask the GM about a brink. */
export function awaitedCards(): ReadonlyMap<string, Card> {
  if (!open) {
    open = new Map();
    for (const message of game.messages) note(message);
  }
  return open;
}

/** By message id: those that cannot go on yet. */
export function openCards(): ReadonlyMap<string, Card> {
  return new Map([...awaitedCards()].filter(([, { state }]) => state === "waiting"));
}

/** Why these tokens may not move: one of them has a prompt to answer, or the GM is asked whether it falls. */
export function openPromptOf(scene: Scene, tokens: string[], around: Surroundings): Text | undefined {
  const [cards, id] = [[...awaitedCards().values()], scene.id ?? ""];
  return mustAnswerFirst(cards, id, tokens) ?? heldAtBrink(cards, id, tokens, around);
}

export function registerOpenCards(): void {
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", ({ id }) => void open?.delete(id ?? ""));
}
