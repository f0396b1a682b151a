// A biography or a description: Foundry's own editor in edit mode, and the enriched text otherwise.
import { asHtml } from "../../foundry/i18n.ts";
import { save } from "../data/stored.ts";

type Described = Actor.Implementation | Item.Implementation;
type Editor = HTMLElement & { value: string };

function fieldOf(document: Described): "biography" | "description" {
  return document instanceof Actor ? "biography" : "description";
}

function storedText(document: Described): { html: string; notes: string } {
  const stored = document._source.system as Record<string, string | undefined>;
  return { html: stored[fieldOf(document)] ?? "", notes: stored.notes ?? "" };
}

/** Its links and inline rolls at work. An item's rolls read the numbers of whoever has it. */
export async function enriched(document: Described, secrets = document.isOwner): Promise<string> {
  const { html } = storedText(document);
  if (html === "") return "";
  const rollData = (document.parent instanceof Actor ? document.parent : document).getRollData();
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets,
    relativeTo: document,
    rollData,
  });
}

/** Plain notes as rich text that reads the same. */
export function notesAsHtml(document: Described): string {
  const { notes } = storedText(document);
  const lines = notes.split(/\r?\n/).map((line) => asHtml(line).replace(/(?<=^| ) /g, "&nbsp;"));
  return notes && `<p>${lines.join("<br>")}</p>`;
}

/** The context of the `writing` templates. */
export async function writingContext(document: Described, editing: boolean): Promise<object> {
  const { html, notes } = storedText(document);
  const field = `system.${fieldOf(document)}`;
  return { field, uuid: document.uuid, html, notes, shown: editing ? "" : await enriched(document) };
}

interface Sheet {
  document: Described;
  element: HTMLElement;
  rendered: boolean;
}

/** Keeps what is being written in a sheet's editor from being lost. */
export class Writing {
  readonly #sheet: Sheet;
  /** What the editor held when it was first touched, or last saved. It tidies its text, so the stored one will not do. */
  #saved: string | undefined;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  get #editor(): Editor | null {
    return this.#sheet.rendered ? this.#sheet.element.querySelector<Editor>("prose-mirror") : null;
  }

  get #unsaved(): string | undefined {
    const value = this.#editor?.value;
    return this.#saved === undefined || value === this.#saved ? undefined : value;
  }

  /** A redraw would take the text, or the cursor, from under the writer's hands. */
  get isUnderWay(): boolean {
    return this.#unsaved !== undefined || !!this.#editor?.matches(":focus-within");
  }

  /** To be called once a new editor is on the page. */
  watch(): void {
    const editor = this.#editor;
    this.#saved = undefined;
    for (const touch of ["focusin", "pointerdown", "dragenter"])
      editor?.addEventListener(touch, () => (this.#saved ??= editor.value));
    editor?.addEventListener("change", () => (this.#saved = editor.value));
  }

  /** Foundry's editor saves only when it is told to. */
  async save(): Promise<void> {
    const { document } = this.#sheet;
    const value = this.#unsaved;
    if (value === undefined) return;
    await save(document, { [`system.${fieldOf(document)}`]: value });
    this.#saved = value;
  }

  async takeInNotes(): Promise<void> {
    const { document } = this.#sheet;
    // The editor's last save may not have come back yet.
    const html = (this.#editor?.value ?? storedText(document).html) + notesAsHtml(document);
    this.#saved = this.#editor?.value;
    await save(document, { [fieldOf(document)]: html, notes: "" }, "system.");
  }

  /** The button on a secret has been pressed. */
  async reveal({ target }: Event): Promise<void> {
    const { document } = this.#sheet;
    const block = target as HTMLElement & { toggleRevealed(html: string): string };
    if (block.localName !== "secret-block" || !block.closest("[data-own-text]")) return;
    await save(document, { [`system.${fieldOf(document)}`]: block.toggleRevealed(storedText(document).html) });
  }
}
