import { canvas } from "../../client/canvas.ts";
import { measurePath } from "../../client/movement.ts";
import type { Token } from "../../client/placeable.ts";
import { fill, followPointer, svg } from "../dom.ts";
import { attempt } from "../notifications.ts";
import { drawToken } from "./token-art.ts";
import { hasMoved, layers, type Point, toScene, unit } from "./view.ts";

const rounded = (value: number): number => Math.round(value * 10) / 10;

function drawRuler(token: Token, from: Point, to: Point): void {
  const { document } = token;
  const { grid } = canvas;
  if (!grid) return;
  const { units } = grid;
  const [start, end] = [document.getCenterPoint(from), document.getCenterPoint(to)];
  const { distance, cost } = measurePath(document, [from, to], { terrain: true });
  const price = Number.isFinite(cost) ? `costs ${rounded(cost)} ${units}` : "not possible";
  const label = `${rounded(distance)} ${units}${rounded(cost) === rounded(distance) ? "" : ` (${price})`}`;
  fill(
    layers.ruler,
    svg("line", { x1: start.x, y1: start.y, x2: end.x, y2: end.y }),
    svg("g", { class: "ghost", transform: `translate(${to.x} ${to.y})` }, drawToken(token)),
    svg("text", { class: "measure", x: end.x, y: to.y - 14 * unit(), "font-size": 28 * unit() }, label),
  );
}

/** Shift drops the token off the grid, and Escape calls the drag off. */
export function drag(token: Token, start: PointerEvent): void {
  const { x, y } = token.document._source;
  const held = toScene(start);
  const destination = (event: PointerEvent): Point => {
    const now = toScene(event);
    const free = { x: x + now.x - held.x, y: y + now.y - held.y };
    const place = event.shiftKey ? free : token.document.getSnappedPosition(free);
    return { x: Math.round(place.x), y: Math.round(place.y) };
  };
  const dragging = new AbortController();
  const end = () => (dragging.abort(), stop(), fill(layers.ruler));
  const stop = followPointer(
    (event) => hasMoved(start, event) && drawRuler(token, { x, y }, destination(event)),
    (event) => {
      end();
      if (hasMoved(start, event)) void attempt(() => token.document.move(destination(event), { method: "dragging" }));
    },
  );
  const escape = (event: KeyboardEvent) => event.key === "Escape" && (event.preventDefault(), end());
  addEventListener("keydown", escape, { capture: true, signal: dragging.signal });
}
