import type { Point } from "../rules/engine/creature.ts";

/** The little that is used of the PIXI event. */
interface StageEvent {
  data: { getLocalPosition(layer: unknown): Point };
}

let cancelPick: (() => void) | undefined;

/** The next point that is clicked on the map, in pixels. Escape, or another pick, makes it nothing. */
export function pickPoint(): Promise<Point | undefined> {
  cancelPick?.();
  return new Promise((resolve) => {
    const finish = (point?: Point): void => {
      canvas.stage?.off("mousedown", onClick);
      document.removeEventListener("keydown", onKey, true);
      document.body.classList.remove("footing-picking");
      cancelPick = undefined;
      resolve(point);
    };
    const onClick = ({ data }: StageEvent): void => {
      const { x, y } = data.getLocalPosition(canvas.tokens);
      finish({ x: Math.round(x), y: Math.round(y) });
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // Foundry would open its main menu.
      event.stopPropagation();
      finish();
    };
    cancelPick = finish;
    canvas.stage?.on("mousedown", onClick);
    document.addEventListener("keydown", onKey, true);
    document.body.classList.add("footing-picking");
  });
}
