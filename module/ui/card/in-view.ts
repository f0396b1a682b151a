// Foundry neither announces an updated card nor scrolls for one that grows, and its chat is often hidden.
import type { Message } from "../../foundry/chat/messages.ts";
import { restoreFocus } from "../focus.ts";
import { allWaits, isMine, waitsOf } from "./awaited.ts";

const SCROLLER = ".chat-scroll";
/** How near its end a log counts as scrolled to it. */
const SLACK_PX = 60;

/** The questions to this user, as each card was last drawn. */
const asked = new WeakMap<Message, string[]>();
/** Logs that were at their end when a card changed, until they are back there. */
const following = new WeakSet<Element>();
/** The card whose question has still to be scrolled to. */
let wanted: string | null = null;

/** On v14 the chat's pop-out can be detached into a window of its own. */
function pages(): Document[] {
  return [...new Set([document, ui.chat?.popout?.element?.ownerDocument ?? document])];
}

function itemsOf({ id }: Message): HTMLElement[] {
  return pages().flatMap((page) => [...page.querySelectorAll<HTMLElement>(`${SCROLLER} [data-message-id="${id}"]`)]);
}

/** `scrollIntoView` would also drag a sidebar that is still sliding open. */
function scrollToQuestion(item: HTMLElement, log: Element): void {
  const prompt = item.querySelector(".footing-prompt:enabled") ?? item;
  const [box, view] = [prompt.getBoundingClientRect(), log.getBoundingClientRect()];
  const { top, bottom } = item.getBoundingClientRect();
  // Several targets share a heading, which stays in view if the question fits beneath it.
  const withHeading = item.querySelector(".footing-targets")
    ? Math.max(top - view.top, box.bottom - view.bottom)
    : Infinity;
  log.scrollTop += Math.min(Math.max(0, bottom - view.bottom), box.top - view.top, withHeading);
}

/** Foundry puts an item in the log some time after it is drawn, and it has no size while the log is hidden. */
function onceLaidOut(item: HTMLElement): void {
  // An observer sees only its own window, and which one the item goes to is not known yet.
  const observers = pages().map((page) => new (page.defaultView ?? globalThis).ResizeObserver(onResize));
  function onResize(): void {
    if (item.offsetHeight === 0) return;
    for (const observer of observers) observer.disconnect();
    restoreFocus(item);
    const log = item.closest(SCROLLER);
    if (!log) return;
    const isWanted = wanted === item.dataset.messageId;
    if (following.delete(log) && !isWanted) log.scrollTop = log.scrollHeight;
    if (!isWanted) return;
    wanted = null;
    scrollToQuestion(item, log);
  }
  for (const observer of observers) observer.observe(item);
}

export function bringIntoView(message: Message): void {
  if (!game.ready) return void Hooks.once("ready", () => bringIntoView(message));
  wanted = message.id;
  if (!ui.chat.popout?.rendered) {
    ui.sidebar.changeTab("chat", "primary");
    ui.sidebar.expand();
  }
  itemsOf(message).forEach(onceLaidOut);
}

/** Call it before a card's item is drawn, while the log is as the user left it. */
export function keepInView(message: Message, item: HTMLElement): void {
  const before = asked.get(message) ?? [];
  const now = waitsOf(message)
    .filter(isMine)
    .map(({ key }) => key);
  asked.set(message, now);
  for (const log of itemsOf(message).flatMap((each) => each.closest(SCROLLER) ?? [])) {
    if (log.clientHeight > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < SLACK_PX) following.add(log);
  }
  onceLaidOut(item);
  if (now.some((key) => !before.includes(key))) return bringIntoView(message);
  // Once a question is answered, the next may be on a card that has scrolled away.
  const next = now.length < before.length && allWaits().find(isMine);
  if (next) bringIntoView(next.message);
}
