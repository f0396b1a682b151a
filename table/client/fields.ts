/** `foundry.data.fields`. Cleaning casts, clamps and prunes in silence; only what it cannot mend fails validation. */
import { clone, isPlain } from "../data.ts";
import type { Data } from "../protocol.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown;
  validate?(value: unknown): unknown;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices: unknown;
  label = "";
  hint = "";
  name = "";
  parent: DataField | undefined;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, { required: false, nullable: false }, defaults, settings);
    this.options = options;
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data?: unknown): unknown {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(data) : clone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.empty();
  }

  /** `holder` is the data that the value is a part of. */
  clean(value: unknown, holder?: Data): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(holder);
    return given === undefined || given === null ? given : this.cast(given, holder);
  }

  /** Throws an error that names the path. */
  check(value: unknown, path: string, holder?: Data): void {
    let fault: string | undefined;
    if (value === undefined) fault = this.required ? "may not be undefined" : undefined;
    else if (value === null) fault = this.nullable ? undefined : "may not be null";
    else fault = this.fault(value, path, holder) ?? this.#choiceFault(value);
    if (!fault && value != null && this.options.validate?.(value) === false) fault = "is not valid";
    if (fault) throw new Error(`${path}: ${fault}`);
  }

  initialize(value: unknown, _model?: object): unknown {
    return clone(value);
  }

  #choiceFault(value: unknown): string | undefined {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || value === "") return undefined;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value as string);
    return valid ? undefined : `${JSON.stringify(value)} is not a valid choice`;
  }

  protected empty(): unknown {
    return undefined;
  }
  protected cast(value: unknown, _holder?: Data): unknown {
    return value;
  }
  protected fault(_value: unknown, _path: string, _holder?: Data): string | undefined {
    return undefined;
  }
}

export class AnyField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { nullable: true });
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }
  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options?: FieldOptions) {
    super(options, { nullable: true });
  }
  override clean(value: unknown, holder?: Data): unknown {
    return super.clean(value === "" && this.nullable ? null : value, holder);
  }
  protected override cast(value: unknown): number {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  protected override fault(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && Number(value) <= 0 ? "must be a positive number" : undefined;
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}, defaults?: FieldOptions) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }
  protected override empty(): unknown {
    return this.blank ? "" : undefined;
  }
  protected override cast(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }
  protected override fault(value: unknown): string | undefined {
    return value === "" && !this.blank ? "may not be a blank string" : undefined;
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }
}

export class FilePathField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { nullable: true, initial: null });
  }
}

export class DocumentIdField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, nullable: true });
  }
  protected override cast(value: unknown): string {
    return String((value as { id?: string }).id ?? value);
  }
  protected override fault(value: unknown): string | undefined {
    return /^[a-zA-Z0-9]{16}$/.test(String(value)) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }
  protected override empty(): unknown {
    return {};
  }
  protected override cast(value: unknown, _holder?: Data): unknown {
    return isPlain(value) ? value : {};
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
  }
  protected override cast(value: unknown): Data {
    const entries = Object.entries(isPlain(value) ? value : {}).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(entries.map(([key, item]) => [key, this.element.clean(item)]));
  }
  protected override fault(value: unknown, path: string): undefined {
    for (const [key, item] of Object.entries(value as Data)) this.element.check(item, `${path}.${key}`);
  }
  override initialize(value: unknown, model?: object): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.element.initialize(item, model)]));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options, { required: true });
    this.element = element;
  }
  protected override empty(): unknown {
    return [];
  }
  /** An update of `list.0.x` arrives as an object, and the list is rebuilt from that alone. */
  protected override cast(value: unknown): unknown[] {
    const isList = typeof value === "object" && Symbol.iterator in Object(value);
    const list = isPlain(value) ? Object.assign([], value) : isList ? (value as Iterable<unknown>) : [value];
    return Array.from(list, (item) => this.element.clean(item));
  }
  protected override fault(value: unknown, path: string): undefined {
    (value as unknown[]).forEach((item, index) => this.element.check(item, `${path}.${index}`));
  }
  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export type Schema = Record<string, DataField>;

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options, { required: true });
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }
  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }
  protected override empty(): unknown {
    return {};
  }
  protected override cast(value: unknown): Data {
    const given = Object(value) as Data;
    const cleaned: Data = {};
    for (const name in this.fields) {
      const item = this.fields[name]?.clean(given[name], cleaned);
      if (item !== undefined) cleaned[name] = item;
    }
    return cleaned;
  }
  protected override fault(value: unknown, path: string): undefined {
    const data = value as Data;
    for (const name in this.fields) this.fields[name]?.check(data[name], path ? `${path}.${name}` : name, data);
  }
  override initialize(value: unknown, model?: object): unknown {
    if (!isPlain(value)) return value;
    const data: Data = {};
    for (const name in this.fields) data[name] = this.fields[name]?.initialize(value[name], model);
    return data;
  }
}
