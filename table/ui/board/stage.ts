/** `canvas.stage`, as far as a package that waits for a click on the map needs it. */
import { canvas } from "../../client/canvas.ts";
import { offer } from "../../client/surface.ts";
import { surface, toScene } from "./view.ts";

type Listener = (event: object) => void;

const listeners = new Set<Listener>();

function expectMouseDown(type: string): void {
  if (type !== "mousedown") throw new Error(`The practice table's stage has no ${type} event.`);
}

export function offerStage(): void {
  const stage = {
    on: (type: string, listener: Listener) => (expectMouseDown(type), listeners.add(listener)),
    off: (type: string, listener: Listener) => (expectMouseDown(type), listeners.delete(listener)),
  };
  Object.assign(canvas, { stage: offer("canvas.stage", stage) });
  // The click still does to the tokens whatever it would have done.
  const announce = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { x, y } = toScene(event);
    for (const listener of listeners) listener({ data: { getLocalPosition: () => ({ x, y }) } });
  };
  surface.addEventListener("pointerdown", announce, { capture: true });
}
