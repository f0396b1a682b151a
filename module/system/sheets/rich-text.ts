// A biography or a description: Foundry's own editor in edit mode, and the enriched text otherwise.
import { asHtml, warn } from "../../foundry/i18n.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { save } from "../data/stored.ts";
import { merged } from "./merge.ts";
import { localize } from "./rows.ts";

type Described = Actor.Implementation | Item.Implementation;

function fieldOf(document: Described): "biography" | "description" {
  return document instanceof Actor ? "biography" : "description";
}

function storedText(document: Described): string {
  return (document._source.system as Record<string, string | undefined>)[fieldOf(document)] ?? "";
}

/** Its links and inline rolls at work. An item's rolls read the numbers of whoever has it. */
export async function enriched(document: Described, secrets = document.isOwner): Promise<string> {
  const html = storedText(document);
  if (html === "") return "";
  const rollData = (document.parent instanceof Actor ? document.parent : document).getRollData();
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets,
    relativeTo: document,
    rollData,
  });
}

/** The context of the `writing` templates. */
export async function writingContext(document: Described, editing: boolean): Promise<object> {
  const html = storedText(document);
  const field = `system.${fieldOf(document)}`;
  return { field, uuid: document.uuid, html, shown: editing ? "" : await enriched(document) };
}

function blocksOf(html: string): string[] {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  return [...content.childNodes].flatMap((node) => {
    const words = node.nodeType === Node.TEXT_NODE && node.textContent?.trim();
    return words
      ? `<p>${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`
      : ((node as Partial<Element>).outerHTML ?? []);
  });
}

interface Sheet {
  document: Described;
  element: HTMLElement;
  rendered: boolean;
  submit(): Promise<unknown>;
}

/** Keeps what is being written in a sheet's editor from being lost. */
export class Writing {
  readonly #sheet: Sheet;
  /** Whether the editor has been worked in since it was drawn or last saved. */
  #isTouched = false;
  /** The stored text that the editor's is a version of. */
  #base = "";
  /** The editor's HTML view, if that is where the last work was done. A submit does not collect it. */
  #source: (Element & { value: string }) | null = null;
  #storing: Promise<void> = Promise.resolve();

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  get #editor(): Element | null {
    return this.#sheet.rendered ? this.#sheet.element.querySelector("prose-mirror") : null;
  }

  /** A redraw would take the text, or the cursor, from under the writer's hands. */
  get isUnderWay(): boolean {
    const editor = this.#editor;
    return !!editor && (this.#isTouched || editor.matches(":focus-within"));
  }

  /** To be called once a new editor is on the page. */
  watch(): void {
    this.#isTouched = false;
    this.#base = storedText(this.#sheet.document);
    const onWork = ({ type, target }: Event): void => {
      this.#isTouched = type !== "change";
      const view = (target as Element).closest("code-mirror, .editor-content");
      if (view) this.#source = view.closest<Element & { value: string }>("code-mirror");
    };
    for (const type of ["keydown", "input", "paste", "pointerdown", "drop", "change"])
      this.#editor?.addEventListener(type, onWork, { capture: true });
  }

  /** Takes the text out of what the form submits, and stores it itself. */
  takeFrom<Data extends object>(data: Data): Data {
    const { system, ...rest } = data as { system?: Record<string, string> };
    const submitted = system?.[fieldOf(this.#sheet.document)];
    if (submitted === undefined) return data;
    const html = this.#source?.isConnected ? this.#source.value : submitted;
    this.#storing = this.#storing.then(() => this.#store(html)).catch(warn);
    return rest as Data;
  }

  async #store(mine: string): Promise<void> {
    const { document } = this.#sheet;
    const theirs = storedText(document);
    const both = theirs !== this.#base && merged(blocksOf(this.#base), blocksOf(mine), blocksOf(theirs));
    if (both && isEqual(both, blocksOf(theirs))) return;
    await save(document, { [fieldOf(document)]: both ? both.join("") : mine }, "system.");
    this.#base = both ? mine : storedText(document);
    if (both) ui.notifications.warn(asHtml(localize("sheet.writing.merged", { name: { plain: document.name } })));
  }

  /** Foundry's editor saves only when it is told to. */
  async save(): Promise<void> {
    if (this.#isTouched && this.#editor) await this.#sheet.submit();
    await this.#storing;
    this.#isTouched = false;
  }

  /** The button on a secret has been pressed. */
  async reveal({ target }: Event): Promise<void> {
    const { document } = this.#sheet;
    const block = target as HTMLElement & { toggleRevealed(html: string): string };
    if (block.localName !== "secret-block" || !block.closest("[data-own-text]")) return;
    await save(document, { [`system.${fieldOf(document)}`]: block.toggleRevealed(storedText(document)) });
  }
}
