import { canvas } from "../../client/canvas.ts";
import { isOnLevel } from "../../client/documents/level.ts";
import type { Scene } from "../../client/documents/scene.ts";
import { game } from "../../client/game.ts";
import { fill, svg } from "../dom.ts";
import { attempt } from "../notifications.ts";
import { layers, type Point, unit } from "./view.ts";

type Wall = Scene["walls"]["contents"][number];
type Region = Scene["regions"]["contents"][number];
interface Shape extends Point {
  type: string;
  width: number;
  height: number;
  radius: number;
  radiusX: number;
  radiusY: number;
  points: number[];
}

function gridLines({ grid, dimensions }: Scene): string {
  if (grid.isGridless) return "";
  const first = grid.getOffset({ x: dimensions.sceneX, y: dimensions.sceneY });
  const last = grid.getOffset({
    x: dimensions.sceneX + dimensions.sceneWidth,
    y: dimensions.sceneY + dimensions.sceneHeight,
  });
  const cells: string[] = [];
  for (let i = first.i - 1; i <= last.i + 1; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      cells.push(
        `M${grid
          .getVertices({ i, j })
          .map(({ x, y }: Point) => `${x} ${y}`)
          .join("L")}Z`,
      );
    }
  }
  return cells.join("");
}

function drawShape({ type, x, y, width, height, radius, radiusX, radiusY, points }: Shape): SVGElement {
  if (type === "rectangle") return svg("rect", { x, y, width, height });
  if (type === "polygon") return svg("polygon", { points: points.join(" ") });
  return svg("ellipse", { cx: x, cy: y, rx: radiusX ?? radius, ry: radiusY ?? radius });
}

const drawRegion = (region: Region): SVGElement =>
  svg("g", { class: "region" }, svg("title", {}, region.name), ...(region.shapes as Shape[]).map(drawShape));

function drawWall(wall: Wall): SVGElement {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = wall.c;
  const isDoor = wall.door === 1 || (wall.door === 2 && game.user.isGM);
  const isOpen = isDoor && wall.ds === 1;
  const line = svg("line", { x1, y1, x2, y2, class: `wall${isDoor ? " door" : ""}${isOpen ? " open" : ""}` });
  if (!isDoor) return line;
  const toggle = () => attempt(() => wall.update({ ds: isOpen ? 0 : 1 }));
  const size = 36 * unit();
  const handle = svg("image", {
    class: "door-control",
    href: `icons/svg/door-${isOpen ? "open" : "closed"}.svg`,
    x: (x1 + x2 - size) / 2,
    y: (y1 + y2 - size) / 2,
    width: size,
    height: size,
    role: "button",
    tabindex: 0,
    "aria-label": isOpen ? "Close the door" : "Open the door",
    click: toggle,
    keydown: (event: KeyboardEvent) => event.key === "Enter" && toggle(),
  });
  return svg("g", {}, line, handle);
}

export function drawMap(): void {
  const { scene } = canvas;
  fill(layers.map);
  fill(layers.walls);
  if (!scene) return;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const area = { x, y, width, height };
  const isHere = (document: Region | Wall): boolean => isOnLevel(document, canvas.level?.id);
  const href = ((canvas.level ?? scene)._source.background as { src?: string } | undefined)?.src;
  fill(
    layers.map,
    svg("clipPath", { id: "scene-area" }, svg("rect", area)),
    svg("rect", { ...area, class: "ground" }),
    href && svg("image", { ...area, href, preserveAspectRatio: "none" }),
    svg("path", { class: "grid", d: gridLines(scene), "clip-path": "url(#scene-area)" }),
    ...scene.regions.filter(isHere).map(drawRegion),
  );
  fill(layers.walls, ...scene.walls.filter(isHere).map(drawWall));
}
