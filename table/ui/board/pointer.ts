import type { Token } from "../../client/placeable.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { type Attributes, closest } from "../dom.ts";
import { attempt } from "../notifications.ts";
import { controls } from "./controls.ts";
import { drag } from "./drag.ts";
import { tokenHud } from "./hud.ts";

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function press(token: Token, event: PointerEvent): void {
  event.stopPropagation();
  if (event.button !== 0) return;
  tokenHud.close();
  // A token that cannot be selected can only be meant as a target.
  if (controls.tool.name === "target" || !token.document.isOwner || closest(event, ".target-button"))
    return toggleTarget(token, event);
  if (event.shiftKey && token.controlled) return void token.release();
  token.control({ releaseOthers: !event.shiftKey });
  drag(token, event);
}

function openHud(token: Token, event: Event): void {
  event.preventDefault();
  if (!token.document.isOwner) return;
  if (tokenHud.object === token) return tokenHud.close();
  token.control({ releaseOthers: !token.controlled });
  tokenHud.bind(token);
  if (event instanceof KeyboardEvent) tokenHud.element.querySelector("button")?.focus();
}

const showSheet = (token: Token) => token.document.isOwner && attempt(() => openSheet(token.actor));

function key(token: Token, event: KeyboardEvent): void {
  if (event.key === "Enter") void showSheet(token);
  else if (event.key === " ") token.control({ releaseOthers: !event.shiftKey });
  else if (event.code === "KeyM") openHud(token, event);
  else return;
  event.preventDefault();
}

export const listenersFor = (token: Token): Attributes => ({
  pointerdown: (event: PointerEvent) => press(token, event),
  dblclick: (event: MouseEvent) => closest(event, ".target-button") ?? showSheet(token),
  contextmenu: (event: MouseEvent) => openHud(token, event),
  keydown: (event: KeyboardEvent) => key(token, event),
  pointerenter: () => token._onHoverIn(),
  pointerleave: () => token._onHoverOut(),
});
