import { canvas } from "../../client/canvas.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import type { Token } from "../../client/placeable.ts";
import { assign, button, closest, html, iconButton } from "../dom.ts";
import { dropTarget } from "../drag-data.ts";
import { attempt } from "../notifications.ts";
import { watch } from "../watch.ts";
import { step, turn } from "./commands.ts";
import { placeActorNear } from "./free-place.ts";
import { tokenHud } from "./hud.ts";
import { makeRoomForSheets } from "./make-room.ts";
import { drawMap } from "./map.ts";
import { packageTools } from "./package-tools.ts";
import { offerStage } from "./stage.ts";
import { toggleTarget, tool } from "./pointer.ts";
import { showTokens } from "./tokens.ts";
import { fit, pan, surface, toScene, zoom } from "./view.ts";

const ZOOM_STEP = 1.2;
const SELECTION_KEYS: Record<string, (token: Token) => unknown> = {
  ArrowLeft: (token) => step(token, { x: -1, y: 0 }),
  ArrowRight: (token) => step(token, { x: 1, y: 0 }),
  ArrowUp: (token) => step(token, { x: 0, y: -1 }),
  ArrowDown: (token) => step(token, { x: 0, y: 1 }),
  KeyQ: (token) => turn(token, -1),
  KeyE: (token) => turn(token, 1),
  Delete: (token) => game.user.isGM && token.document.delete(),
};

export function boardKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Escape" && tokenHud.rendered) return (tokenHud.close(), true);
  if (event.code === "KeyT") {
    const focused = canvas.tokens.get(closest(event, ".token")?.dataset.tokenId ?? "");
    const token = canvas.tokens.placeables.find(({ hover }) => hover) ?? focused;
    if (token) toggleTarget(token, event);
    return token !== undefined;
  }
  const command = SELECTION_KEYS[event.code];
  if (!command || closest(event, ".application, aside")) return false;
  for (const token of canvas.tokens.controlled) void attempt(() => command(token));
  return true;
}

function toolbar(): HTMLElement {
  const tools = [
    button("Select", "arrow-pointer", () => choose(false), { "data-tool": "select" }),
    button("Target", "crosshairs", () => choose(true), { "data-tool": "target" }),
  ];
  function choose(targeting: boolean): void {
    tool.targeting = surface.classList.toggle("targeting", targeting);
    for (const each of tools) each.ariaPressed = String((each.dataset.tool === "target") === targeting);
  }
  choose(false);
  Hooks.once("canvasReady", () => tools.at(-1)?.after(...packageTools()));
  return html(
    "div",
    { id: "scene-controls", role: "toolbar", "aria-label": "Board tools" },
    ...tools,
    iconButton("Zoom in", "magnifying-glass-plus", () => zoom(ZOOM_STEP)),
    iconButton("Zoom out", "magnifying-glass-minus", () => zoom(1 / ZOOM_STEP)),
    iconButton("Fit the scene", "expand", fit),
  );
}

export function board(): Element[] {
  assign(surface, {
    ...dropTarget((data, event) => placeActorNear(data, toScene(event))),
    pointerdown: (event: PointerEvent) => pan(event, () => canvas.tokens.releaseAll()),
    contextmenu: (event: Event) => event.preventDefault(),
    wheel: (event: WheelEvent) => (event.preventDefault(), zoom(ZOOM_STEP ** -Math.sign(event.deltaY), toScene(event))),
    pan: () => tokenHud.place(),
  });
  addEventListener("resize", () => tokenHud.place());
  Hooks.on("canvasReady", () => (tokenHud.close(), fit()));
  Hooks.on("refreshToken", () => tokenHud.place());
  Hooks.on("deleteToken", (deleted: unknown) => deleted === tokenHud.document && tokenHud.close());
  watch(drawMap, ["Scene", "Wall", "Region"], ["canvasReady"]);
  watch(() => tokenHud.render(), ["Token", "Actor", "ActiveEffect", "Combatant"], ["controlToken", "targetToken"]);
  offerStage();
  showTokens();
  makeRoomForSheets();
  return [toolbar(), surface, tokenHud.element];
}
