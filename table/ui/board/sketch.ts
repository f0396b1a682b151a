/** Drawing a region's shape or a wall. Points snap to half cells unless Shift is held. */
import { canvas } from "../../client/canvas.ts";
import type { Shape } from "../../client/documents/region.ts";
import { between } from "../../client/grid.ts";
import { Hooks } from "../../client/hooks.ts";
import { fill, followPointer, svg } from "../dom.ts";
import { attempt } from "../notifications.ts";
import { controls } from "./controls.ts";
import { outlineOf } from "./map.ts";
import { hasMoved, layers, type Point, surface, toScene } from "./view.ts";

/** Of the polygon that is being drawn. */
let corners: Point[] = [];

function snapped(event: PointerEvent): Point {
  const { grid } = canvas;
  const step = grid?.isSquare && !event.shiftKey ? grid.size / 2 : 1;
  const { x, y } = toScene(event);
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

const polygon = (points: Point[]): Shape => ({ type: "polygon", points: points.flatMap(({ x, y }) => [x, y]) });

function shapeBetween(a: Point, b: Point): Shape {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (controls.tool.name === "wall") return polygon([a, b]);
  if (controls.tool.name === "rectangle")
    return { type: "rectangle", x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
  return { type: "ellipse", x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, radiusX: width / 2, radiusY: height / 2 };
}

const preview = (shape: Shape) => fill(layers.ruler, svg("path", { class: "sketch", d: outlineOf(shape) }));

export function dropSketch(): void {
  corners = [];
  fill(layers.ruler);
}

/** On v14 what is drawn belongs to the viewed level, and a region takes that level's range. */
function create(shape: Shape, isHole: boolean): Promise<unknown> | undefined {
  const { scene, level, regions } = canvas;
  const placed = level ? { levels: [level.id] } : {};
  if (controls.tool.name === "wall" && shape.type === "polygon")
    return scene?.createEmbeddedDocuments("Wall", [{ c: shape.points, ...placed }]);
  const selected = regions.controlled[0]?.document;
  if (selected) return selected.update({ shapes: [...selected.shapes, { ...shape, hole: isHole }] });
  const region = { shapes: [{ ...shape, hole: false }], ...placed, elevation: level?._source.elevation };
  return scene?.createEmbeddedDocuments("Region", [region], { renderSheet: true });
}

function finish(shape: Shape, { altKey }: PointerEvent): void {
  dropSketch();
  void attempt(() => create(shape, altKey));
}

/** A click on the first corner, or again on the last, closes it. */
function addCorner(event: PointerEvent): void {
  const point = snapped(event);
  const isOn = (corner?: Point): boolean => !!corner && between(corner, point) < (canvas.grid?.size ?? 0) / 4;
  if (corners.length > 2 && (isOn(corners[0]) || isOn(corners.at(-1)))) finish(polygon(corners), event);
  else if (!isOn(corners.at(-1))) corners.push(point);
}

function dragShape(start: PointerEvent): void {
  const from = snapped(start);
  followPointer(
    (event) => preview(shapeBetween(from, snapped(event))),
    (event) => {
      const to = snapped(event);
      const hasSize = controls.tool.name === "wall" ? between(from, to) > 0 : from.x !== to.x && from.y !== to.y;
      if (hasSize && hasMoved(start, event)) finish(shapeBetween(from, to), event);
      else dropSketch();
    },
  );
}

export function offerSketching(): void {
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || controls.control.name !== "regions" || controls.tool.name === "select") return;
    event.stopImmediatePropagation();
    if (controls.tool.name === "polygon") addCorner(event);
    else dragShape(event);
  };
  surface.addEventListener("pointerdown", press, { capture: true });
  surface.addEventListener("pointermove", (event) => corners[0] && preview(polygon([...corners, snapped(event)])));
  for (const hook of ["renderSceneControls", "canvasReady"]) Hooks.on(hook, dropSketch);
}
