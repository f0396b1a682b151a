import type { Data } from "../../protocol.ts";
import { isV14 } from "../connection.ts";
import { type Schema, SetField } from "../fields.ts";
import type { Point } from "../grid.ts";
import { offerClass } from "../surface.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { basics, EmbeddedField, flag, group, list, number, text, typed } from "./schema.ts";

export type Shape = { hole?: boolean; rotation?: number } & (
  | ({ type: "rectangle"; width: number; height: number } & Point)
  | ({ type: "circle"; radius: number } & Point)
  | ({ type: "ellipse"; radiusX: number; radiusY: number } & Point)
  | { type: "polygon"; points: number[] }
);

export interface Surface {
  elevation: number;
  region: RegionDocument;
}

function inPolygon(points: number[], { x, y }: Point): boolean {
  let inside = false;
  for (let at = 0; at < points.length; at += 2) {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = [at, at + 1, at + 2, at + 3].map((i) => points[i % points.length]);
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
  }
  return inside;
}

function contains(shape: Shape, point: Point): boolean {
  if (shape.rotation) throw new Error("The practice table does not offer rotated region shapes.");
  if (shape.type === "polygon") return inPolygon(shape.points, point);
  const [dx, dy] = [point.x - shape.x, point.y - shape.y];
  if (shape.type === "rectangle") return dx >= 0 && dy >= 0 && dx < shape.width && dy < shape.height;
  if (shape.type === "circle") return Math.hypot(dx, dy) <= shape.radius;
  return Math.hypot(dx / shape.radiusX, dy / shape.radiusY) <= 1;
}

export class RegionDocument extends Document {
  static override documentName = "Region";

  declare color: string;
  declare shapes: Shape[];
  declare visibility: number;
  declare elevation: { bottom: number; top: number; topInclusive?: boolean };
  declare behaviors: DocumentCollection<RegionBehavior>;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      name: text("Region"),
      color: text("#888888"),
      visibility: number(isV14() ? 4 : 0),
      shapes: list(),
      elevation: group({ bottom: number(null), top: number(null), ...(isV14() ? { topInclusive: flag() } : {}) }),
      behaviors: new EmbeddedField("RegionBehavior"),
      ...(isV14() ? { levels: new SetField(text()) } : {}),
    };
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  /** Its outline, at any height. */
  get polygonTree(): { testPoint(point: Point): boolean } {
    return { testPoint: (point) => this.#covers(point) };
  }

  #covers(point: Point): boolean {
    const topmost = this.shapes.findLast((shape) => contains(shape, point));
    return topmost !== undefined && !topmost.hole;
  }

  /** A point without an elevation is in no region. v14 leaves the top out, unless the region is flat or says otherwise. */
  testPoint(point: Point & { elevation: number }): boolean {
    const { bottom, top, topInclusive = true } = this.elevation;
    const isAtTop = point.elevation === top && (topInclusive || top === bottom);
    return point.elevation >= bottom && (point.elevation < top || isAtTop) && this.#covers(point);
  }

  /** The data of its behaviours of one of core's types. */
  _behaviours(type: string): Data[] {
    return this.behaviors.filter((each) => each.type === type && !each.disabled).map(({ system }) => system);
  }

  /** The floors and ceilings that it defines, or those of them that restrict `type`. */
  _surfaces(type?: string): Surface[] {
    const sides = this._behaviours("defineSurface")
      .filter((system) => !type || system[type] !== false)
      .flatMap(({ placement = "bottom" }) => (placement === "both" ? ["bottom", "top"] : [placement]));
    const elevations = new Set(sides.map((side) => this.elevation[side as "bottom" | "top"]));
    return [...elevations].filter(Number.isFinite).map((elevation) => ({ elevation, region: this }));
  }
}
offerClass("RegionDocument", RegionDocument);

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";

  declare disabled: boolean;

  static override defineSchema(): Schema {
    const core = ["executeMacro", "modifyMovementCost", ...(isV14() ? ["defineSurface", "changeLevel"] : [])];
    return { ...basics(), ...typed("RegionBehavior", core), name: text(), disabled: flag() };
  }
}
offerClass("RegionBehavior", RegionBehavior);
