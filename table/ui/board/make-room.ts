import { canvas } from "../../client/canvas.ts";
import { Hooks } from "../../client/hooks.ts";
import type { ActorSheetV2 } from "../applications/document-sheet.ts";
import type { RenderOptions } from "../applications/options.ts";
import { slide, surface, toScene, toScreen, unit } from "./view.ts";

/** Enough to see a token, a neighbour on each side and a push. */
const ROOM_IN_CELLS = 2.5;

/** Slides the board when a sheet opens over its own token, so that the blow can be watched, and back as it closes. */
function makeRoom(sheet: ActorSheetV2, element: HTMLElement, _context: unknown, options: RenderOptions): void {
  const token = canvas.tokens.placeables.find(({ actor }) => actor === sheet.actor);
  if (!options.isFirstRender || !token) return;
  const covered = element.getBoundingClientRect().right;
  const { right } = surface.getBoundingClientRect();
  const room = ROOM_IN_CELLS * 100 * unit();
  const isClear = toScreen({ x: token.center.x - room, y: 0 }).x > covered;
  if (isClear || covered + 100 > right) return;
  const shift = token.center.x - toScene({ x: (covered + right) / 2, y: 0 }).x;
  slide(shift);
  const shown = surface.getAttribute("viewBox");
  sheet.addEventListener("close", () => surface.getAttribute("viewBox") === shown && slide(-shift), { once: true });
}

export function makeRoomForSheets(): void {
  Hooks.on("renderActorSheetV2", makeRoom);
}
