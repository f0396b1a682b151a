import type { ChatMessage } from "../../client/documents/chat-message.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { type MenuEntry, openMenu, readEntries } from "../context-menu.ts";
import { assign, closest, html, icon } from "../dom.ts";
import { chatInput } from "./chat-input.ts";

const SHOWN_AT_START = 100;
const log = html("ol", { class: "chat-log" });
const scroller = html("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" }, log);
let queue: Promise<unknown> = Promise.resolve();
let followsNewest = true;

const elementOf = ({ id }: ChatMessage) => log.querySelector(`:scope > [data-message-id="${id}"]`);

async function draw(message: ChatMessage): Promise<void> {
  if (!message.visible || !game.messages.has(message.id)) return elementOf(message)?.remove();
  const element = (await message.renderHTML()) as HTMLElement;
  const prior = elementOf(message);
  if (prior) prior.replaceWith(element);
  else log.append(element);
}

function updateMessage(message: ChatMessage): Promise<unknown> {
  return (queue = queue.then(() => draw(message)).catch(reportError));
}

export const chatLog = {
  updateMessage,
  scrollBottom: (): void => scroller.scrollTo({ top: scroller.scrollHeight }),
};

function offerContextMenu(): void {
  const entries: MenuEntry[] = [];
  Hooks.callAll("getChatMessageContextOptions", chatLog, entries);
  const open = (event: MouseEvent) => {
    const item = closest(event, "[data-message-id]");
    const message = game.messages.get(item?.dataset.messageId ?? "");
    if (!item || !message) return;
    const remove = { label: "Delete", icon: "trash", run: () => message.delete() };
    openMenu(event, [...readEntries(entries, item), ...(message.isOwner ? [remove] : [])]);
  };
  assign(log, { contextmenu: open, click: (event: MouseEvent) => closest(event, "[data-menu]") && open(event) });
}

export function chat(): HTMLElement {
  offerContextMenu();
  for (const message of game.messages.contents.slice(-SHOWN_AT_START)) void updateMessage(message);
  Hooks.on("createChatMessage", (message: ChatMessage) => (followsNewest ||= message.isAuthor));
  for (const verb of ["create", "update", "delete"]) Hooks.on(`${verb}ChatMessage`, updateMessage);
  let lastTop = 0;
  // Only scrolling up lets go of the newest message: a log that grows or a window that shrinks does not.
  scroller.addEventListener("scroll", () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    followsNewest = scrollHeight - scrollTop - clientHeight < 60 || (followsNewest && scrollTop >= lastTop);
    lastTop = scrollTop;
  });
  const observer = new ResizeObserver(() => followsNewest && chatLog.scrollBottom());
  for (const each of [log, scroller]) observer.observe(each);
  const heading = html("h2", {}, icon("comments"), "Chat");
  return html("aside", { id: "chat", "aria-label": "Chat" }, heading, scroller, chatInput());
}
