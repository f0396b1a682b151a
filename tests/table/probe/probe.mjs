const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

class Creature extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new NumberField({ initial: 10, min: 0, max: 20, integer: true, nullable: false }),
      notes: new StringField({ initial: "" }),
      legs: new ArrayField(
        new SchemaField({ name: new StringField({ initial: "" }), hurt: new NumberField({ initial: 0 }) }),
      ),
      wounds: new TypedObjectField(new NumberField()),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.creature = Creature;
});

/** Reads a member as a package's script, which the table treats more strictly than a test. */
globalThis.readAsPackage = (holder, key) => holder[key];
