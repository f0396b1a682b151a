import { clamp, html, icon, parse } from "./dom.ts";
import { game } from "../client/game.ts";
import { localize } from "./localize.ts";
import { attempt } from "./notifications.ts";

type Test = boolean | ((target: HTMLElement) => boolean);
/** v13 reads `name`, `condition` and `callback`; v14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Test;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Test;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}
export interface MenuItem {
  label: string;
  icon: string;
  run: (event: Event) => unknown;
}

export function readEntries(entries: MenuEntry[], target: HTMLElement): MenuItem[] {
  const isV14 = game.release.generation >= 14;
  return entries.flatMap((entry) => {
    const [label, test = true] = isV14 ? [entry.label, entry.visible] : [entry.name, entry.condition];
    if (!label) throw new Error(`A context menu entry needs a "${isV14 ? "label" : "name"}" on this version.`);
    if (!(typeof test === "function" ? test(target) : test)) return [];
    const run = (event: Event) => (isV14 ? entry.onClick?.(event, target) : entry.callback?.(target));
    const classes = parse(entry.icon ?? "").firstElementChild?.className ?? entry.icon;
    return [{ label: localize(label), icon: classes ?? "angle-right", run }];
  });
}

export function openMenu(event: MouseEvent, items: MenuItem[]): void {
  event.preventDefault();
  document.querySelector("#context-menu")?.remove();
  if (items.length === 0) return;
  const opener = document.activeElement as HTMLElement | null;
  const closing = new AbortController();
  const close = (): void => (closing.abort(), menu.remove());
  const buttons = items.map((item) => {
    const click = (clicked: MouseEvent) => (close(), attempt(() => item.run(clicked)));
    return html(
      "button",
      { type: "button", class: "context-item", role: "menuitem", click },
      icon(item.icon),
      item.label,
    );
  });
  const keydown = (pressed: KeyboardEvent) => {
    pressed.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[pressed.key];
    if (step) buttons.at((buttons.findIndex((each) => each.matches(":focus")) + step) % buttons.length)?.focus();
    if (pressed.key === "Escape" || pressed.key === "Tab") close();
    if (!menu.isConnected) opener?.focus();
  };
  const menu: HTMLElement = html("div", { id: "context-menu", role: "menu", keydown }, ...buttons);
  document.body.append(menu);
  const anchor = event.x || event.y ? event : (event.target as Element).getBoundingClientRect();
  menu.style.left = `${clamp(anchor.x, 0, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${clamp(anchor.y, 0, innerHeight - menu.offsetHeight)}px`;
  buttons[0]?.focus();
  addEventListener("pointerdown", ({ target }) => menu.contains(target as Node) || close(), closing);
}
