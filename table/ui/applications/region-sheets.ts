/** Plain windows for a region and for one of its behaviours. */
import { isV14 } from "../../client/connection.ts";
import { CONST } from "../../client/constants.ts";
import type { RegionBehavior, RegionDocument } from "../../client/documents/region.ts";
import { declaredTypes } from "../../client/documents/schema.ts";
import { BooleanField, type DataField } from "../../client/fields.ts";
import { button, type Child, fill, html, iconButton, select } from "../dom.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Data } from "./options.ts";

interface Worded {
  label?: string;
  hint?: string;
  choices?: Record<string, string>;
}

/** Core's behaviours have no forms here, so each comes in one usual shape. */
const CORE_BEHAVIOURS: Record<string, Data> = {
  modifyMovementCost: { name: "Difficult ground (double cost)", system: { difficulties: { walk: 2 } } },
  defineSurface: { name: "Surface (a floor)", system: { placement: "bottom", move: true } },
};

const SEEN_BY = ["On its layer", "The GM", "Everybody", "Its observers", "On its layer, unless locked"];

abstract class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 440 }, form: { closeOnSubmit: true } };

  abstract _rows(): Child[];

  override async _renderHTML(): Promise<HTMLElement> {
    const footer = html("footer", { class: "form-footer" }, html("button", { type: "submit" }, "Save"));
    return html("div", { class: "standard-form" }, ...this._rows(), footer);
  }

  override _replaceHTML(body: HTMLElement, content: HTMLElement): void {
    fill(content, body);
  }

  _group(label: string, control: HTMLElement, hint?: string): HTMLElement {
    control.id = `${this.id}-${control.getAttribute("name")}`;
    return html(
      "div",
      { class: "form-group" },
      html("label", { for: control.id }, localize(label)),
      html("div", { class: "form-fields" }, control),
      hint && html("p", { class: "hint" }, localize(hint)),
    );
  }
}

const numberInput = (name: string, value: unknown): HTMLElement =>
  html("input", { type: "number", step: "any", name, value: Number.isFinite(value) ? Number(value) : "" });

export class RegionBehaviorConfig extends PlainSheet {
  #control(key: string, field: DataField & Worded): HTMLElement {
    const [name, value] = [`system.${key}`, this.document.system[key]];
    if (field instanceof BooleanField) return html("input", { type: "checkbox", name, checked: value === true });
    const choices = Object.entries(field.choices ?? {}).map(([id, label]) => [id, localize(label)] as const);
    return choices.length > 0 ? select({ name }, choices, String(value)) : numberInput(name, value);
  }

  override _rows(): Child[] {
    const fields = Object.entries(this.document._model?.schema.fields ?? {}) as [string, DataField & Worded][];
    const { disabled } = this.document as RegionBehavior;
    return [
      ...fields.map(([key, field]) => this._group(field.label ?? key, this.#control(key, field), field.hint)),
      this._group("Disabled", html("input", { type: "checkbox", name: "disabled", checked: disabled })),
    ];
  }
}

export class RegionConfig extends PlainSheet {
  /** What has been typed is saved first, since the window is drawn again. */
  #change(work: () => Promise<unknown>): void {
    void attempt(async () => (await this.submit(), await work(), this.render({ force: true })));
  }

  #adder(): HTMLElement {
    const own = declaredTypes("RegionBehavior").map((type) => [
      type,
      { name: localize(`TYPES.RegionBehavior.${type}`) },
    ]);
    const core = Object.entries(CORE_BEHAVIOURS).filter(([type]) => isV14() || type !== "defineSurface");
    const kinds = new Map([...(own as [string, Data][]), ...core]);
    const choices = [["", ""] as const, ...[...kinds].map(([type, { name }]) => [type, String(name)] as const)];
    return select({}, choices, "", (type) =>
      this.#change(() => this.document.createEmbeddedDocuments("RegionBehavior", [{ type, ...kinds.get(type) }])),
    );
  }

  override _rows(): Child[] {
    const region = this.document as RegionDocument;
    const visibilities = Object.values(CONST.REGION_VISIBILITY).map(
      (value) => [`${value}`, `${SEEN_BY[value]}`] as const,
    );
    const visibility = select({ name: "visibility", "data-dtype": "Number" }, visibilities, `${region.visibility}`);
    const behaviours = region.behaviors.map((behaviour) =>
      html(
        "div",
        { class: "form-group behaviour" },
        button(behaviour.name || behaviour.type, "pen", () => behaviour.sheet?.render({ force: true })),
        iconButton("Remove the behaviour", "trash", () => this.#change(() => behaviour.delete())),
      ),
    );
    return [
      this._group("Name", html("input", { type: "text", name: "name", value: region.name })),
      this._group("Bottom", numberInput("elevation.bottom", region.elevation.bottom)),
      this._group("Top", numberInput("elevation.top", region.elevation.top)),
      this._group("Visibility", visibility),
      ...behaviours,
      this._group("Add a behaviour", this.#adder()),
    ];
  }
}
