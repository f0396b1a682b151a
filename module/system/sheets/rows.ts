import { formatNumber, translate } from "../../foundry/i18n.ts";
import { isLength, Units } from "../../foundry/lengths.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { type Text, text } from "../../rules/engine/text.ts";
import { type Entries, inputAt } from "../entries.ts";
import type { StatOptions } from "../presentation.ts";

export function localize(key: string, args?: Text["args"]): string {
  return translate(text(key, args));
}

const MOST_CELLS = 40;
const CELL_SIZES = [1, 2, 5, 10, 25];

/** A meter's cells. A click fills it up to that cell, or empties the last one that is full. */
export function cellsOf(value: number, max: number): { fill: number; to: number; extra: boolean }[] {
  const whole = Math.max(value, max);
  const size = CELL_SIZES.find((each) => whole <= each * (each === 1 ? MOST_CELLS : MOST_CELLS * 0.75)) ?? 50;
  return Array.from({ length: Math.ceil(whole / size) }, (_, index) => {
    const [from, to] = [index * size, Math.min((index + 1) * size, whole)];
    const fill = Math.round(100 * Math.min(Math.max((value - from) / (to - from), 0), 1));
    return { fill, to: to === value ? from : to, extra: from >= max };
  });
}

/** Makes the contexts of the `stat` and `meter` partials. Paths start within a document's `system`. */
export class Rows {
  readonly #entries: Entries;
  readonly #stored: object;
  readonly #effective: object;
  readonly #editable: boolean;
  readonly #editing: boolean;

  constructor(
    entries: Entries,
    stored: object,
    { editable, editing }: { editable: boolean; editing: boolean },
    effective = stored,
  ) {
    this.#entries = entries;
    this.#stored = stored;
    this.#effective = effective;
    this.#editable = editable;
    this.#editing = editing;
  }

  stat(path: string, { roll, shown, live }: StatOptions = {}): object {
    const input = inputAt(this.#entries, path);
    if (!input) throw new Error(`Nothing that can be shown is stored at ${path}.`);
    const isTyped = this.#editing || (live && this.#editable);
    const units = new Units();
    const readFrom = (data: object): string | number | boolean =>
      isLength(input) ? units.shown(Number(valueAt(data, path))) : (valueAt(data, path) as string | number | boolean);
    const stored = readFrom(this.#stored);
    // What can be typed over is the stored value, so that saving it never bakes a bonus in.
    const value = isTyped ? stored : readFrom(this.#effective);
    const choices = input.kind === "choice" ? Object.entries(input.choices) : undefined;
    const options = choices?.map(([id, key]) => ({ id, label: localize(key), selected: id === value }));
    const flag = input.kind === "flag" ? localize(value ? "sheet.yes" : "sheet.no") : undefined;
    return {
      field: `system.${path}`,
      label: input.bookkeeping ? "" : translate((isLength(input) ? units.field(input) : input).label),
      units: isLength(input) && units.name,
      value,
      shown:
        shown ??
        flag ??
        (value === "" ? "–" : undefined) ??
        options?.find(({ selected }) => selected)?.label ??
        (typeof value === "number" ? formatNumber(value, { maximumFractionDigits: 6 }).replace("-", "−") : value),
      input: isTyped,
      unaffected: value !== stored && localize("effects.without", { value: { plain: `${stored}` } }),
      roll: this.#editable && roll,
      isFlag: input.kind === "flag",
      isNumber: input.kind === "number",
      isTally: input.kind === "number" && input.spent,
      options,
    };
  }

  meter(path: string, max: number): object {
    return { ...this.stat(path, { live: true }), max, cells: cellsOf(Number(valueAt(this.#stored, path)), max) };
  }
}
