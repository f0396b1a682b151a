import { CONFIG } from "../client/config.ts";
import type { Macro } from "../client/documents/macro.ts";
import { game } from "../client/game.ts";
import { Hooks } from "../client/hooks.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Data } from "../protocol.ts";
import { openMenu } from "./context-menu.ts";
import { html, refill } from "./dom.ts";
import { dropTarget } from "./drag-data.ts";
import { attempt } from "./notifications.ts";
import { watch } from "./watch.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const element = html("div", { id: "hotbar", role: "toolbar", "aria-label": "Hotbar" });

const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot] ?? "");

async function receive(data: Data, slot: number): Promise<void> {
  if (Hooks.call("hotbarDrop", { element }, data, slot) === false || data.type !== "Macro") return;
  const dropped = (await fromUuid(String(data.uuid))) as Macro;
  const macro = dropped.pack ? await CONFIG.Macro.documentClass.create(dropped.toObject()) : dropped;
  await game.user.assignHotbarMacro(macro ?? null, slot);
}

function drawSlot(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const clear = { label: "Clear the slot", icon: "xmark", run: () => game.user.assignHotbarMacro(null, slot) };
  const attributes = {
    type: "button",
    class: "slot",
    tabindex: !macro && -1,
    "data-slot": slot,
    "aria-label": `${slot % 10}: ${macro?.name ?? "empty"}`,
    "data-tooltip-text": macro?.name ?? "Drag a weapon, an action or a macro here",
    click: () => attempt(() => macro?.execute()),
    contextmenu: (event: MouseEvent) => openMenu(event, macro ? [clear] : []),
    ...dropTarget((data) => receive(data, slot)),
  };
  return html(
    "button",
    attributes,
    macro?.img && html("img", { src: macro.img, alt: "" }),
    html("span", {}, String(slot % 10)),
  );
}

export function hotbarKey({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const slot = SLOTS.find((each) => code === `Digit${each % 10}`);
  const macro = slot && !ctrlKey && !metaKey && !altKey ? macroIn(slot) : undefined;
  if (macro) void attempt(() => macro.execute());
  return macro !== undefined;
}

export function hotbar(): HTMLElement {
  watch(() => refill(element, ...SLOTS.map(drawSlot)), ["User", "Macro"]);
  return element;
}
