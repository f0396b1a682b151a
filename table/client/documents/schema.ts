/** The fields that only documents have, and short ways to write the common ones. */
import { isPlain } from "../../data.ts";
import type { Data } from "../../protocol.ts";
import { documentClass, documentConfig } from "../config.ts";
import { welcome } from "../connection.ts";
import type { DataModel, TypeDataModel } from "../data-model.ts";
import * as fields from "../fields.ts";
import { randomID } from "../utils.ts";

export const id = () => new fields.DocumentIdField();
export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const maybeText = (initial: string | null = null) => new fields.StringField({ nullable: true, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const number = (initial: number | null, options?: Data) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const record = (initial: Data = {}) => new fields.ObjectField({ initial });
export const list = (element: fields.DataField = new fields.AnyField()) => new fields.ArrayField(element);
export const group = (schema: fields.Schema) => new fields.SchemaField(schema);

export const basics = (): fields.Schema => ({ _id: id(), flags: record() });

/** What documents in the sidebar share. */
export const listed = (): fields.Schema => ({
  ...basics(),
  name: new fields.StringField({ required: true, blank: false }),
  folder: new ReferenceField(),
  sort: number(0),
  ownership: record({ default: 0 }),
  _stats: record(),
});

/** An id in the source, for which the document's class has a getter. */
export class ReferenceField extends fields.DocumentIdField {}

export class EmbeddedField extends fields.DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }
  protected override cast(value: unknown): Data[] {
    const Kind = documentClass(this.documentName);
    return Array.from(value as Data[], (child) => {
      const source = Kind.cleanData(Kind.migrateData(isPlain(child) ? child : (child as DataModel).toObject()));
      source._id ??= randomID();
      return source;
    });
  }
}

export function modelOf(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return documentConfig(documentName).dataModels[String(type)];
}

class TypeDataField extends fields.ObjectField {
  declare documentName: string;

  protected override cast(value: unknown, holder?: Data): unknown {
    const data = isPlain(value) ? value : {};
    return modelOf(this.documentName, holder?.type)?.cleanData(data) ?? data;
  }
  protected override fault(value: unknown, path: string, holder?: Data): undefined {
    modelOf(this.documentName, holder?.type)?.schema.check(value, path);
  }
  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = modelOf(this.documentName, parent._source.type);
    return Model ? new Model(value as Data, { parent, adopt: true }) : super.initialize(value);
  }
}

/** The sub-types that the manifests declare. A module's are prefixed with its id. */
export function declaredTypes(documentName: string): string[] {
  const { system, modules } = welcome();
  return [system, ...modules].flatMap((manifest) =>
    Object.keys(manifest.documentTypes?.[documentName] ?? {}).map((type) =>
      manifest === system ? type : `${manifest.id}.${type}`,
    ),
  );
}

/** `type` and `system`. The first of core's own types is the default. */
export function typed(documentName: string, coreTypes: string[] = []): fields.Schema {
  const choices = [...coreTypes, ...declaredTypes(documentName)];
  return {
    type: new fields.StringField({ required: true, choices, initial: coreTypes[0] }),
    system: new TypeDataField({ documentName }),
  };
}
