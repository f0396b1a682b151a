// Footing's region behaviours. They only mark their regions, and the board reads them.
import { LIMITS } from "../../rules/engine/field.ts";
import { EDGES, LANDINGS } from "../../rules/engine/play.ts";
import { documentType } from "../package.ts";

type Schema = foundry.data.fields.DataSchema;

const worded = (key: string) => ({ label: `FOOTING.${key}.label`, hint: `FOOTING.${key}.hint` });

/** With `min` and `max`, Foundry would change a length that makes no sense instead of refusing it. */
const METRES = {
  required: true,
  validate: (value: unknown) => Number(value) >= 0 && Number(value) <= LIMITS.depth,
  validationError: `must be from 0 to ${LIMITS.depth} metres`,
};

function oneOf(key: string, choices: readonly string[]): Schema[string] {
  return new foundry.data.fields.StringField({
    required: true,
    initial: choices[0],
    choices: Object.fromEntries(choices.map((choice) => [choice, `FOOTING.${key}.${choice}`])),
    ...worded(key),
  });
}

/** Both manifests list these types. */
const BEHAVIOURS = {
  ledge: {
    icon: "fa-solid fa-person-falling",
    schema: (): Schema => ({
      depth: new foundry.data.fields.NumberField({ ...METRES, nullable: true, initial: null, ...worded("push.depth") }),
      edge: oneOf("region.edge", EDGES),
      landing: oneOf("region.landing", LANDINGS),
      trap: new foundry.data.fields.BooleanField(worded("region.trap")),
    }),
  },
  platform: {
    icon: "fa-solid fa-stairs",
    schema: (): Schema => ({
      height: new foundry.data.fields.NumberField({
        ...METRES,
        nullable: false,
        initial: 2,
        ...worded("region.height"),
      }),
    }),
  },
  slippery: {
    icon: "fa-solid fa-snowflake",
    schema: (): Schema => ({
      steps: new foundry.data.fields.NumberField({
        required: true,
        nullable: false,
        initial: 1,
        label: "FOOTING.check.steps",
        hint: "FOOTING.check.stepsHint",
        integer: true,
        min: 1,
        max: 3,
      }),
    }),
  },
};

export function registerRegions(): void {
  for (const [kind, { icon, schema }] of Object.entries(BEHAVIOURS)) {
    class Behaviour extends foundry.data.regionBehaviors.RegionBehaviorType<Schema> {
      static override defineSchema(): Schema {
        return schema();
      }
    }
    Object.assign(CONFIG.RegionBehavior.dataModels, { [documentType(kind)]: Behaviour });
    Object.assign(CONFIG.RegionBehavior.typeIcons, { [documentType(kind)]: icon });
  }
}
