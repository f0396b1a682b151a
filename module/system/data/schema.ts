import type { Entries, Entry } from "../entries.ts";

type DataField = foundry.data.fields.DataField.Any;

function fieldOf(entry: Entry): DataField {
  const { fields } = foundry.data;
  const always = { required: true, nullable: false };
  switch (entry.kind) {
    case "number": {
      const { initial, min, max, step } = entry;
      return new fields.NumberField({ ...always, initial, min, max, integer: step === 1 });
    }
    case "choice":
      return new fields.StringField({ ...always, initial: entry.initial, choices: Object.keys(entry.choices) });
    case "flag":
      return new fields.BooleanField({ initial: entry.initial });
    case "text":
      if (entry.html) return new fields.HTMLField();
      return new fields.StringField({ ...always, blank: true, initial: entry.initial });
    case "group":
      return new fields.SchemaField(schemaOf(entry.entries));
    case "keyed":
      return new fields.TypedObjectField(fieldOf(entry.of));
    case "list":
      return new fields.ArrayField(fieldOf(entry.of));
  }
}

export function schemaOf(entries: Entries): Record<string, DataField> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, fieldOf(entry)]));
}
