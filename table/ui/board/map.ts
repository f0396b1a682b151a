import { canvas } from "../../client/canvas.ts";
import { CONST } from "../../client/constants.ts";
import { isOnLevel } from "../../client/documents/level.ts";
import type { Shape } from "../../client/documents/region.ts";
import type { Scene } from "../../client/documents/scene.ts";
import { game } from "../../client/game.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { fill, svg } from "../dom.ts";
import { attempt } from "../notifications.ts";
import { controls } from "./controls.ts";
import { layers, type Point, unit } from "./view.ts";

type Wall = Scene["walls"]["contents"][number];
type Region = Scene["regions"]["contents"][number];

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

export function outlineOf(shape: Shape): string {
  if (shape.type === "polygon") return `M${shape.points.join(" ")}Z`;
  if (shape.type === "rectangle") return `M${shape.x} ${shape.y}h${shape.width}v${shape.height}h${-shape.width}Z`;
  const [rx, ry] = shape.type === "circle" ? [shape.radius, shape.radius] : [shape.radiusX, shape.radiusY];
  return `M${shape.x - rx} ${shape.y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

const isHere = (document: Region | Wall): boolean => isOnLevel(document, canvas.level?.id);
const isEditing = (): boolean => controls.control.name === "regions";

/** Any region shows on its own layer. Elsewhere its `visibility` says who sees it. */
function isSeen({ visibility }: Region): boolean {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return isEditing() || visibility === ALWAYS || (visibility === GAMEMASTER && game.user.isGM);
}

function drawRegion(region: Region): SVGElement {
  const isSelected = canvas.regions.controlled[0]?.document === region;
  return svg("path", {
    class: `region${isSelected ? " selected" : ""}`,
    color: region.color,
    d: region.shapes.map(outlineOf).join(""),
    "data-region-id": region.id,
    dblclick: () => isEditing() && attempt(() => openSheet(region)),
  });
}

/** The region that was clicked, or none. It is not drawn again, so that a double click lands on it. */
export function selectRegion({ target }: Event): void {
  if (!isEditing()) return;
  const id = target instanceof SVGElement ? target.dataset.regionId : undefined;
  canvas.regions._controlled = canvas.scene?.regions.get(id ?? "");
  for (const each of layers.map.querySelectorAll(".region")) each.classList.toggle("selected", each === target);
}

function drawWall(wall: Wall): SVGElement {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = wall.c;
  const isDoor = wall.door === 1 || (wall.door === 2 && game.user.isGM);
  const isOpen = isDoor && wall.ds === 1;
  const line = svg("line", { x1, y1, x2, y2, class: `wall${isDoor ? " door" : ""}${isOpen ? " open" : ""}` });
  line.addEventListener("dblclick", () => isEditing() && attempt(() => wall.delete()));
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
  const href = ((canvas.level ?? scene)._source.background as { src?: string } | undefined)?.src;
  fill(
    layers.map,
    svg("clipPath", { id: "scene-area" }, svg("rect", area)),
    svg("rect", { ...area, class: "ground" }),
    href && svg("image", { ...area, href, preserveAspectRatio: "none" }),
    svg("path", { class: "grid", d: gridLines(scene), "clip-path": "url(#scene-area)" }),
    ...scene.regions.filter((region) => isHere(region) && isSeen(region)).map(drawRegion),
  );
  fill(layers.walls, ...scene.walls.filter(isHere).map(drawWall));
}
