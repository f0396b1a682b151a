import { DEFAULT_LEVEL } from "../../hierarchy.ts";
import type { Data } from "../../protocol.ts";
import { canvas, viewScene } from "../canvas.ts";
import { isV14, welcome } from "../connection.ts";
import { type Schema, SchemaField } from "../fields.ts";
import { game } from "../game.ts";
import { Grid, type GridData } from "../grid.ts";
import { offerClass, offerFields } from "../surface.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { isOnLevel, type Level } from "./level.ts";
import type { RegionDocument, Surface } from "./region.ts";
import { EmbeddedField, flag, listed, maybeText, number, record, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./wall.ts";

class GridField extends SchemaField {
  override initialize(value: unknown): Grid {
    return new Grid(value as GridData);
  }
}

function rectangle(x: number, y: number, width: number, height: number) {
  const [right, bottom] = [x + width, y + height];
  const contains = (px: number, py: number): boolean => px >= x && px < right && py >= y && py < bottom;
  return { x, y, width, height, left: x, top: y, right, bottom, contains };
}

function dimensionsOf({ grid, width: sceneWidth, height: sceneHeight, padding }: Scene) {
  const sceneX = Math.round(Math.ceil((padding * sceneWidth) / grid.sizeX) * grid.sizeX);
  const sceneY = Math.round(Math.ceil((padding * sceneHeight) / grid.sizeY) * grid.sizeY);
  const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
  const { size, distance, units } = grid;
  const [rect, sceneRect] = [rectangle(0, 0, width, height), rectangle(sceneX, sceneY, sceneWidth, sceneHeight)];
  const scale = { size, distance, units, distancePixels: size / distance };
  return { width, height, sceneX, sceneY, sceneWidth, sceneHeight, rect, sceneRect, ...scale };
}

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare dimensions: ReturnType<typeof dimensionsOf>;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  /** v14 only. */
  declare levels?: DocumentCollection<Level>;

  static override defineSchema(): Schema {
    const grid = (welcome().system.grid ?? {}) as Partial<GridData>;
    const levels = Object.assign(new EmbeddedField("Level"), { initial: [{ _id: DEFAULT_LEVEL, name: "Level" }] });
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      thumb: maybeText(),
      initial: record(),
      tokenVision: flag(true),
      grid: new GridField({
        type: number(grid.type ?? 1, { choices: [0, 1, 2, 3, 4, 5] }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(grid.distance ?? 1, { positive: true }),
        units: text(grid.units),
        diagonals: number(grid.diagonals ?? 0),
        color: text("#000000"),
        alpha: number(0.2),
      }),
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
      regions: new EmbeddedField("Region"),
      ...(isV14()
        ? { levels, initialLevel: text(DEFAULT_LEVEL) }
        : { background: record({ src: null }), backgroundColor: text("#999999") }),
    };
  }

  override prepareBaseData(): void {
    this.dimensions = dimensionsOf(this);
    offerFields(this);
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    if (!this.isView || (level && level !== canvas.level?.id)) viewScene(this, level);
    return this;
  }

  /** v14 only. Lowest first. */
  getSurfaces({ type, level }: { type?: string; level?: string | Level } = {}): Surface[] {
    const id = typeof level === "string" ? level : level?.id;
    return this.regions
      .filter((region) => isOnLevel(region, id))
      .flatMap((region) => region._surfaces(type))
      .sort((a, b) => a.elevation - b.elevation);
  }

  async activate(): Promise<this> {
    const changed = game.scenes.filter((scene) => scene.active !== (scene === this));
    await Scene.updateDocuments(changed.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const redrawn = ["grid", "width", "height", "padding", "tokens"].some((key) => key in changes);
    if (this.isView ? redrawn : changes.active) viewScene(this);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(null);
  }
}
offerClass("Scene", Scene);
