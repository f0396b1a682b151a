import { game } from "../../client/game.ts";
import { raise } from "../applications/frame.ts";
import { html, iconButton } from "../dom.ts";
import { compendiums } from "./compendiums.ts";
import { directory } from "./directory.ts";
import { settings } from "./settings.ts";
import { tracker } from "./tracker.ts";

export function sidebar(): HTMLElement {
  const panels: [label: string, icon: string, panel: HTMLElement][] = [
    ["Actors", "user", directory("Actor", game.actors, "Click a name for its sheet, or drag it to the board.")],
    ["Combat", "shield-halved", tracker()],
    ["Items", "suitcase", directory("Item", game.items, "Ready-made weapons and armour are in the compendiums.")],
    ["Compendiums", "book-atlas", compendiums()],
    ["Settings", "gears", settings()],
  ];
  const tabs = panels.map(([label, icon, { id }]) =>
    iconButton(label, icon, () => (show(id), raise(element)), { "data-tab": id }),
  );
  function show(id: string): void {
    for (const [, , panel] of panels) panel.hidden = panel.id !== id;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === id);
  }
  show(game.combat ? "combat" : "actors");
  const bar = html("nav", { id: "sidebar-tabs", "aria-label": "Sidebar tabs" }, ...tabs);
  // A click on a tab lifts the sidebar above the sheets, so that its entries can be dragged onto them.
  const element: HTMLElement = html(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    bar,
    ...panels.map(([, , panel]) => panel),
  );
  return element;
}
