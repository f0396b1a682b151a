import { canvas } from "../../client/canvas.ts";
import { clamp, followPointer, svg } from "../dom.ts";

export interface Point {
  x: number;
  y: number;
}

export const ZOOM_STEP = 1.2;

export const layers = {
  map: svg("g", { "aria-hidden": "true" }),
  walls: svg("g"),
  tokens: svg("g"),
  ruler: svg("g", { class: "ruler", "aria-hidden": "true" }),
  words: svg("g", { class: "words", "aria-hidden": "true" }),
};
export const surface = svg("svg", { id: "board", role: "group", "aria-label": "Board" }, ...Object.values(layers));

const screenMatrix = (): DOMMatrix => DOMMatrix.fromMatrix(surface.getScreenCTM() ?? undefined);
export const toScene = ({ x, y }: Point): Point => new DOMPoint(x, y).matrixTransform(screenMatrix().inverse());
export const toScreen = ({ x, y }: Point): Point => new DOMPoint(x, y).matrixTransform(screenMatrix());

/** Lines and lettering are sized in hundredths of a cell, so that any grid size looks alike. */
export const unit = (): number => (canvas.grid?.size ?? 100) / 100;

export function show(x: number, y: number, width: number, height: number): void {
  surface.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  surface.dispatchEvent(new Event("pan"));
}

export function fit(): void {
  if (!canvas.scene) return;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
  show(sceneX, sceneY, sceneWidth, sceneHeight);
}

export function slide(right: number): void {
  const { x, y, width, height } = surface.viewBox.baseVal;
  show(x + right, y, width, height);
}

export function zoom(factor: number, about?: Point): void {
  const { x, y, width, height } = surface.viewBox.baseVal;
  const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
  const scale = clamp(width / factor, 300 * unit(), 20_000 * unit()) / width;
  show(fixed.x - (fixed.x - x) * scale, fixed.y - (fixed.y - y) * scale, width * scale, height * scale);
}

/** Pans while the pointer is held; `click` runs instead if it never really moved. */
export function pan(start: PointerEvent, click: () => void): void {
  const held = toScene(start);
  followPointer(
    (event) => {
      const { x, y, width, height } = surface.viewBox.baseVal;
      const now = toScene(event);
      if (hasMoved(start, event)) show(x + held.x - now.x, y + held.y - now.y, width, height);
    },
    (event) => hasMoved(start, event) || click(),
  );
}

export const hasMoved = (from: Point, to: Point): boolean => Math.hypot(to.x - from.x, to.y - from.y) > 5;

export function createScrollingText(at: Point, text: string, { fill = "#fff" }: { fill?: string | number } = {}) {
  const colour = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : fill;
  const word = svg("text", { x: at.x, y: at.y, fill: colour, "font-size": 36 * unit() }, text);
  layers.words.append(word);
  const rise = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0, translate: `0 ${-90 * unit()}px` }];
  const still = matchMedia("(prefers-reduced-motion)").matches;
  return word.animate(still ? null : rise, 2000).finished.then(() => word.remove());
}
