import type { ChatMessage } from "../../client/documents/chat-message.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { type MenuEntry, openMenu, readEntries } from "../context-menu.ts";
import { assign, closest, html, icon, iconButton } from "../dom.ts";
import { chatInput } from "./chat-input.ts";
import { hideChat, isChatShown, showChat, watchChatShown } from "./chat-tab.ts";

const SHOWN_AT_START = 100;
const SLACK = 60;
const POP_UP_MS = 5000;
const log = html("ol", { class: "chat-log" });
const scroller = html("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" }, log);
const popUps = html("ol", { id: "chat-notifications", "aria-label": "New messages" });
let queue: Promise<unknown> = Promise.resolve();

const elementIn = (list: Element, { id }: ChatMessage) => list.querySelector(`:scope > [data-message-id="${id}"]`);
const render = (message: ChatMessage) => message.renderHTML() as Promise<HTMLElement>;
const inTurn = (work: () => unknown): Promise<unknown> => (queue = queue.then(work).catch(reportError));

/** Only a new message scrolls the log or pops up. */
async function post(message: ChatMessage): Promise<void> {
  if (!message.visible || !game.messages.has(message.id)) return;
  const element = await render(message);
  const follows = chatLog.isAtBottom || message.isAuthor;
  log.append(element);
  if (follows) chatLog.scrollBottom();
  if (isChatShown()) return;
  popUps.append(await render(message));
  setTimeout(() => elementIn(popUps, message)?.remove(), POP_UP_MS);
}

async function redraw(message: ChatMessage): Promise<void> {
  const isShown = message.visible && game.messages.has(message.id);
  if (isShown && !elementIn(log, message)) return log.append(await render(message));
  for (const list of [log, popUps].filter((each) => elementIn(each, message))) {
    const next = isShown ? [await render(message)] : [];
    elementIn(list, message)?.replaceWith(...next);
  }
}

export const chatLog = {
  /** The table has no pop-outs. */
  popout: null,
  get isAtBottom(): boolean {
    return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < SLACK;
  },
  scrollBottom: (): void => scroller.scrollTo({ top: scroller.scrollHeight }),
  updateMessage: (message: ChatMessage): Promise<unknown> => inTurn(() => redraw(message)),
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
  for (const message of game.messages.contents.slice(-SHOWN_AT_START)) void chatLog.updateMessage(message);
  void inTurn(chatLog.scrollBottom);
  Hooks.on("createChatMessage", (message: ChatMessage) => inTurn(() => post(message)));
  for (const verb of ["update", "delete"]) Hooks.on(`${verb}ChatMessage`, chatLog.updateMessage);
  let height = 0;
  // A log that was at its end stays there when the window shrinks.
  new ResizeObserver(() => {
    if (height > 0 && scroller.scrollHeight - scroller.scrollTop - height < SLACK) chatLog.scrollBottom();
    height = scroller.clientHeight;
  }).observe(scroller);
  const hide = iconButton("Hide the chat", "angles-right", hideChat);
  const panel = html(
    "aside",
    { id: "chat", "aria-label": "Chat" },
    html("h2", {}, icon("comments"), "Chat", hide),
    scroller,
    chatInput(),
  );
  const show = iconButton("Show the chat", "comments", () => (showChat(), chatLog.scrollBottom()));
  const strip = html("aside", { id: "chat-strip", "aria-label": "Hidden chat" }, show, popUps);
  watchChatShown((isShown) => {
    [panel.hidden, strip.hidden] = [!isShown, isShown];
    if (isShown) popUps.replaceChildren();
  });
  return html("div", { id: "chat-column" }, panel, strip);
}
