// Tells every client's modules and chat log what has become of a card.
import { isGroup } from "../../flow/card/card.ts";
import { clone } from "../../rules/util/paths.ts";
import { usedItem } from "../actors/used-item.ts";
import { flagsOf } from "../flags.ts";
import { cardOf, type Message, type MessageFlags, newlyFolded } from "./messages.ts";

function announce(message: Message): void {
  const card = cardOf(message);
  if (!card || !message.id) return;
  const folded = newlyFolded(message.id);
  if (folded.length > 0) Hooks.callAll("footing.requestsChanged", folded);
  const { hook } = flagsOf<MessageFlags>(message);
  if (!hook) return;
  const item = message.isContentVisible && !isGroup(card) ? usedItem(card.event) : undefined;
  Hooks.callAll(`footing.${hook}`, message, clone(card), item);
}

export function registerCardHooks(): void {
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => {
    if ("card" in flagsOf(changed)) announce(message);
  });
}
