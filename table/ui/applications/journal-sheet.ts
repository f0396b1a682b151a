import type { JournalEntry } from "../../client/documents/journal.ts";
import { clean } from "../clean.ts";
import { html, refill } from "../dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Data, RenderOptions } from "./options.ts";
import { enrichHTML, renderEnriched } from "./text-editor.ts";

/** Shows a journal's text pages, one at a time. */
export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 860, height: 720 },
  };
  #pageId: unknown;

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<HTMLElement[]> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = [...(this.document as JournalEntry).pages].sort((a, b) => a.sort - b.sort);
    const shown = pages.find((page) => page.id === this.#pageId) ?? pages[0];
    const links = pages.map((page) => {
      const click = () => this.render({ pageId: page.id });
      return html(
        "button",
        { type: "button", click, "data-focus": page.id, "aria-current": page === shown && "page" },
        page.name,
      );
    });
    const text = clean(await enrichHTML(shown?.text.content ?? "", { relativeTo: shown }));
    return [
      html("nav", { "aria-label": "Pages" }, ...links),
      html("article", { class: "journal-page-content", tabindex: 0 }, html("h2", {}, shown?.name), text),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    refill(content, ...result);
  }

  /** An anchor is made from a heading's text, and from nothing else. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    renderEnriched(this.element);
    const headings = [...this.element.querySelectorAll("article :is(h2, h3, h4)")];
    const slugOf = ({ textContent }: Element) => textContent?.trim().toLowerCase().replaceAll(/\s+/g, "-");
    if (options.pageId) this.element.querySelector("article")?.scrollTo(0, 0);
    headings.find((each) => slugOf(each) === options.anchor)?.scrollIntoView();
  }

  override _toggleDisabled(): void {}
}
