import { warn } from "../../foundry/i18n.ts";
import { isLength, Units } from "../../foundry/lengths.ts";
import { LIMITS, readField, readNumber, type Value } from "../../rules/engine/field.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { roundFloat } from "../../rules/util/round.ts";
import { Refusal, type Text, text } from "../../rules/engine/text.ts";
import { keepingFocus } from "../../ui/focus.ts";
import { save } from "../data/stored.ts";
import { entriesOf } from "../data/sections.ts";
import { type Input, inputAt, textEntry } from "../entries.ts";

type Edited = Actor.Implementation | Item.Implementation;
type Control = HTMLInputElement | HTMLSelectElement;

const LONGEST_CLICK_MS = 1500;

function readName(typed: string, field: Text): string {
  if (typed === "") throw new Refusal(text("sheet.refusal.blank", { field }));
  return typed;
}

const NAME = textEntry("sheet.name", "", { maxLength: LIMITS.nameLength, read: readName });

function readInput(input: Input, typed: Value, stored: unknown): Value {
  const field = input.label;
  // The old number may still stand before the sign.
  const [, old = "", signed] = /^\s*([\d.,]*)\s*([-+−–].*)/.exec(`${typed}`) ?? [];
  if (input.kind === "number" && input.spent && signed && (!old || Number(old.replace(",", ".")) === stored)) {
    const by = readNumber(signed, field, { ...input, min: -input.max });
    if (input.tally && Number(stored) + by < input.min)
      throw new Refusal(text("sheet.refusal.tooLittle", { field, amount: -by, left: Number(stored) }));
    return readNumber(Math.max(input.min, roundFloat(Number(stored) + by)), field, input);
  }
  if (input.kind !== "text") return readField(input, typed);
  const words = `${typed}`.trim();
  if (words.length > input.maxLength) {
    throw new Refusal(text("sheet.refusal.tooLong", { field, length: words.length, max: input.maxLength }));
  }
  return input.read?.(words, field) ?? words;
}

// Asked by type, not by class: a sheet may live in another browser window.
function takesTyping(control: Control): control is HTMLInputElement {
  return control.type === "text";
}

function controlOf(target: EventTarget | null): Control | undefined {
  return (target as HTMLElement | null)?.dataset?.field ? (target as Control) : undefined;
}

/** What is typed into a number takes its place. Once something has been typed, the caret can be placed as usual. */
function selectNumber(control: Control | undefined): void {
  if (control?.matches(".number") && takesTyping(control) && control.value === control.defaultValue) control.select();
}

/**
 * Saves a sheet's inputs one at a time. They have `data-field` and no `name`, so that the form itself submits
 * only a new picture, and a sheet never writes stale values over those of a blow.
 */
export class Typing {
  readonly #document: Edited;
  #drawing = false;
  /** Leaving a field saves it and redraws the sheet. That waits for this, or the click that left the field is lost. */
  clickEnded: Promise<void> = Promise.resolve();

  constructor(document: Edited) {
    this.#document = document;
  }

  listen(root: HTMLElement): void {
    const onChange = (event: Event): void => {
      const control = controlOf(event.target);
      if (control) event.stopPropagation();
      void this.#commit(control);
    };
    root.addEventListener("change", onChange, { capture: true });
    root.addEventListener("pointerdown", () => {
      this.clickEnded = new Promise((resolve) => {
        root.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
        setTimeout(resolve, LONGEST_CLICK_MS);
      });
    });
    for (const type of ["focusin", "click"])
      root.addEventListener(type, ({ target }) => selectNumber(controlOf(target)));
    // Typing that was carried over a redraw fires no change event.
    root.addEventListener("focusout", ({ target }) => {
      const control = controlOf(target);
      if (control && takesTyping(control)) void this.#commit(control);
    });
    root.addEventListener("keydown", (event) => {
      const control = controlOf(event.target);
      if (event.key !== "Enter" || event.isComposing || control?.type !== "text") return;
      event.preventDefault();
      void this.#commit(control);
    });
  }

  /** Redraws without losing the focus or what is being typed. */
  redraw(content: HTMLElement, replace: () => void): void {
    const focused = content.ownerDocument.activeElement;
    this.#drawing = true;
    try {
      keepingFocus(content, replace);
    } finally {
      this.#drawing = false;
    }
    const next = content.ownerDocument.activeElement;
    const [before, after] = [controlOf(focused), controlOf(next)];
    if (!before || !after || !takesTyping(before) || !takesTyping(after)) return;
    if (before.dataset.field !== after.dataset.field) return;
    if (before.value !== before.defaultValue) after.value = before.value;
    after.setSelectionRange(before.selectionStart, before.selectionEnd);
    selectNumber(after);
  }

  /** Moves a meter's number by a step, or to the cell that was clicked. */
  async step({ path = "", by, to }: DOMStringMap): Promise<void> {
    const input = this.#find(path)?.input;
    if (input?.kind !== "number") return;
    const value = Number(to ?? Number(valueAt(this.#document._source, path)) + Number(by));
    await save(this.#document, { [path]: Math.min(Math.max(value, input.min), input.max) });
  }

  /** `items.<id>.<path>` leads into one of an actor's items. */
  #find(path: string): { document: Edited; field: string; input: Input } | undefined {
    const [, id, field = path] = /^items\.(\w+)\.(.+)/.exec(path) ?? [];
    const document = id && this.#document instanceof Actor ? this.#document.items.get(id) : this.#document;
    if (!document) return undefined;
    const input = field === "name" ? NAME : inputAt(entriesOf(document), field.replace(/^system\./, ""));
    return input && { document, field, input };
  }

  async #commit(control: Control | undefined): Promise<void> {
    const found = this.#find(control?.dataset.field ?? "");
    if (!control || !found || this.#drawing) return;
    const { document, field, input } = found;
    if (takesTyping(control) && control.value === control.defaultValue) return;
    const box = control.type === "checkbox" ? (control as HTMLInputElement) : undefined;
    // A length is in the units that its label names, even if another scene has come into view since.
    const units = new Units(control.dataset.units ?? "");
    const show = (given: Value): void => {
      const value = isLength(input) ? units.shown(Number(given)) : given;
      if (takesTyping(control)) control.defaultValue = `${value}`;
      if (box) box.checked = value === true;
      else control.value = `${value}`;
      if (control.matches(":focus")) selectNumber(control);
    };
    try {
      const typed = box ? box.checked : control.value;
      const value = isLength(input)
        ? units.read(input, typed)
        : readInput(input, typed, valueAt(document._source, field));
      show(value);
      await save(document, { [field]: value });
      // Held to its maximum, it may be what it was, and then nothing redraws the sheet.
      const stored = valueAt(document._source, field);
      if (typeof value === "number" && typeof stored === "number" && stored < value) {
        if (control.value === `${value}`) show(stored);
        warn(new Refusal(text("sheet.refusal.held", { field: input.label, max: stored })));
      }
    } catch (error) {
      warn(error);
      show(valueAt(document._source, field) as Value);
    }
  }
}
