// Lengths are stored in metres, and typed in a scene's units.
import { metresPerUnit } from "../board/units.ts";
import { type Field, readField } from "../rules/engine/field.ts";
import { text } from "../rules/engine/text.ts";
import { roundFloat } from "../rules/util/round.ts";

export type Length = Extract<Field, { kind: "number" }>;

export function isLength<Given extends { kind: string }>(field: Given | undefined): field is Given & Length {
  return field?.kind === "number" && "metres" in field;
}

/** Units that name no known length are read as metres, as they are on the board. */
export class Units {
  readonly name: string;
  readonly #metres: number;

  constructor(name = canvas.scene?.grid.units ?? "") {
    const metres = metresPerUnit(name);
    this.name = metres ? name : "m";
    this.#metres = metres ?? 1;
  }

  /** To two places, or to two figures where that is finer. */
  shown(metres: number): number {
    const length = metres / this.#metres;
    return Number(Math.abs(length) < 1 ? length.toPrecision(2) : length.toFixed(2));
  }

  /** The field as a user meets it. */
  field<Given extends Length>(field: Given): Given {
    const label = text("input.inUnits", { field: field.label, units: { plain: this.name } });
    return { ...field, label, min: this.shown(field.min), max: this.shown(field.max) };
  }

  /** Metres, or a Refusal that speaks in these units. */
  read(field: Length, typed: unknown): number {
    const metres = roundFloat(Number(readField(this.field(field), typed)) * this.#metres);
    // The range that was shown is rounded.
    return Math.min(Math.max(metres, field.min), field.max);
  }
}
