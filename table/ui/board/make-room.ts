import { canvas } from "../../client/canvas.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import type { Token } from "../../client/placeable.ts";
import type { ActorSheetV2 } from "../applications/document-sheet.ts";
import type { RenderOptions } from "../applications/options.ts";
import { show, slide, surface, toScene, toScreen, unit, zoom } from "./view.ts";

/** Enough for a push of two cells, or for a neighbour and a push of one. */
const ROOM_IN_CELLS = 2.1;

/** From where to where, across the scene, a blow by this token will play. */
function stageOf(token: Token): [left: number, right: number] {
  const room = ROOM_IN_CELLS * 100 * unit();
  const struck = game.user.targets.size > 0 ? [...game.user.targets] : [token];
  const edges = [token.x, token.x + token.w, ...struck.flatMap(({ x, w }) => [x - room, x + w + room])];
  return [Math.min(...edges), Math.max(...edges)];
}

/** Fits the blow into what a sheet leaves of the board, so that it can be watched, and goes back as the sheet closes. */
function makeRoom(sheet: ActorSheetV2, element: HTMLElement, _context: unknown, options: RenderOptions): void {
  const token = canvas.tokens.placeables.find(({ actor }) => actor === sheet.actor);
  if (!options.isFirstRender || !token) return;
  const covered = element.getBoundingClientRect().right;
  const { right } = surface.getBoundingClientRect();
  const [from, to] = stageOf(token);
  const [start, end] = [toScreen({ x: from, y: 0 }).x, toScreen({ x: to, y: 0 }).x];
  if ((start > covered && end < right) || covered + 100 > right) return;
  const { x, y, width, height } = surface.viewBox.baseVal;
  zoom(Math.min(1, (right - covered) / (end - start)), token.center);
  slide((from + to) / 2 - toScene({ x: (covered + right) / 2, y: 0 }).x);
  const shown = surface.getAttribute("viewBox");
  const goBack = () => surface.getAttribute("viewBox") === shown && show(x, y, width, height);
  sheet.addEventListener("close", goBack, { once: true });
}

export function makeRoomForSheets(): void {
  Hooks.on("renderActorSheetV2", makeRoom);
}
