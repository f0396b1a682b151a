import type { Data } from "../../protocol.ts";
import { CONFIG } from "../config.ts";
import { isV14 } from "../connection.ts";
import { type Schema, SetField, StringField } from "../fields.ts";
import { game } from "../game.ts";
import { offerClass } from "../surface.ts";
import { getProperty, setProperty } from "../utils.ts";
import { Document } from "./document.ts";
import { basics, flag, list, maybeText, number, record, text, typed } from "./schema.ts";

interface Change {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      ...typed("ActiveEffect", ["base"]),
      name: new StringField({ required: true, blank: false }),
      img: maybeText(),
      description: text(),
      origin: maybeText(),
      disabled: flag(),
      transfer: flag(true),
      duration: record(),
      statuses: new SetField(new StringField()),
      ...(isV14() ? { showIcon: number(1) } : { changes: list() }),
    };
  }

  static override migrateData(data: Data, type?: unknown): Data {
    if (isV14() && data.changes) setProperty(data, "system.changes", data.changes);
    return super.migrateData(data, type);
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id) throw new Error("A status that implies others must have a static _id.");
    return new ActiveEffect.implementation({
      ...status,
      name: game.i18n.localize(status.name),
      statuses,
    }) as ActiveEffect;
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** Applies its changes, with no regard for a field's limits, and gives the new values by path. */
  _applyTo(actor: Document): Data {
    const applied: Data = {};
    for (const { key, value, mode = 2, type } of (this._source.changes ?? this.system.changes ?? []) as Change[]) {
      const current = getProperty(actor, key);
      const kind = type ?? V13_MODES[mode] ?? "";
      if (typeof current === "number") applied[key] = ARITHMETIC[kind]?.(current, Number(value)) ?? current;
      else if (kind === "override") applied[key] = typeof current === "boolean" ? String(value) === "true" : value;
      if (key in applied) setProperty(actor, key, applied[key]);
    }
    return applied;
  }
}
offerClass("ActiveEffect", ActiveEffect);
