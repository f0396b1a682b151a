import { canvas } from "../canvas.ts";
import { type Schema, SetField } from "../fields.ts";
import { offerClass } from "../surface.ts";
import { Document } from "./document.ts";
import { basics, group, number, record, text } from "./schema.ts";

/** A storey of a v14 scene. */
export class Level extends Document {
  static override documentName = "Level";

  declare elevation: { bottom: number; top: number; base: number };
  declare visibility: { levels: Set<string> };
  declare background: { src?: string | null };

  static override defineSchema(): Schema {
    return {
      ...basics(),
      name: text(),
      elevation: group({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
      background: record({ src: null }),
      visibility: group({ levels: new SetField(text()) }),
    };
  }

  override prepareBaseData(): void {
    const { bottom, top } = this.elevation;
    this.elevation = { bottom: bottom ?? -Infinity, top: top ?? Infinity, base: bottom ?? Math.min(top ?? 0, 0) };
  }

  get isView(): boolean {
    return canvas.level === this;
  }
}
offerClass("Level", Level);

/** For a wall or a region. One that names no level is on all, and v13 has none. */
export function isOnLevel({ _source }: Document, level: string | undefined): boolean {
  const levels = _source.levels as string[] | undefined;
  return !level || !levels?.length || levels.includes(level);
}
