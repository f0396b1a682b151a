import { applyChanges, changesBetween, clone, isPlain } from "../data.ts";
import type { Data } from "../protocol.ts";
import { type Schema, SchemaField } from "./fields.ts";
import { readChanges } from "./operators.ts";
import { offerClass, offerFields } from "./surface.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is clean already, and becomes the model's source without being copied. */
  adopt?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: ModelContext = {}) {
    const source = context.adopt ? data : new.target.cleanData(new.target.migrateData(readChanges(data)));
    if (!context.adopt) new.target.schema.check(source, "");
    Object.defineProperty(this, "_source", { value: source, writable: true, configurable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null, writable: true, configurable: true });
    offerFields(this, ["_source", "parent"]);
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) {
      schemas.set(this, (schema = new SchemaField(this.defineSchema())));
      if (this.prototype instanceof TypeDataModel) schema.name = "system";
    }
    return schema;
  }

  static cleanData(data: Data = {}): Data {
    return this.schema.clean(data) as Data;
  }

  /** Receives partial updates too. */
  static migrateData(data: Data): Data {
    return data;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    const { fields } = this.schema;
    const source = this._source;
    for (const name in fields) (this as unknown as Data)[name] = fields[name]?.initialize(source[name], this);
  }

  reset(): void {
    this._initialize();
  }

  /** What expanded changes come to, once merged, cleaned and compared with the source. Throws if they are invalid. */
  _difference(changes: Data, { recursive = true, diff = true }: Data = {}): Data {
    const { fields } = this.schema;
    const before: Data = {};
    const after: Data = {};
    for (const [key, value] of Object.entries(changes)) {
      const name = key.replace(/^[-=]=/, "");
      const field = fields[name];
      if (!field || name === "_id" || value === undefined) continue;
      before[name] = this._source[name];
      const merged = applyChanges(recursive ? { [name]: clone(after[name] ?? before[name]) } : {}, { [key]: value });
      after[name] = field.clean(merged[name], this._source);
      field.check(after[name], name, this._source);
    }
    const difference = changesBetween(before, after);
    return diff ? difference : overlay(difference, after, changes);
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const difference = this._difference(readChanges(changes), options);
    if (options.dryRun) return difference;
    applyChanges(this._source, difference);
    this.reset();
    return difference;
  }

  validate(): boolean {
    this.schema.check(this._source, "");
    return true;
  }

  toObject(source = true): Data {
    if (source) return clone(this._source);
    const prepared = (name: string): unknown => JSON.parse(JSON.stringify((this as unknown as Data)[name]) ?? "null");
    return Object.fromEntries(Object.keys(this.schema.fields).map((name) => [name, prepared(name)]));
  }

  toJSON(): Data {
    return this.toObject();
  }
}
offerClass("DataModel", DataModel);

/** Adds to a difference the values that were asked for but did not change. */
function overlay(difference: Data, cleaned: Data, asked: Data): Data {
  for (const [key, value] of Object.entries(asked)) {
    const kept = cleaned[key];
    if (isPlain(kept) && isPlain(value)) difference[key] = overlay((difference[key] ?? {}) as Data, kept, value);
    else if (kept !== undefined) difference[key] = kept;
  }
  return difference;
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
offerClass("TypeDataModel", TypeDataModel);

export class RegionBehaviorType extends TypeDataModel {
  static events = {};
}
offerClass("RegionBehaviorType", RegionBehaviorType);
