import { CONFIG } from "../../client/config.ts";
import type { Document } from "../../client/documents/document.ts";
import { fromUuid } from "../../client/uuid.ts";
import { closest } from "../dom.ts";
import { attempt } from "../notifications.ts";

async function enrichByPackages(text: string): Promise<string> {
  let enriched = text;
  for (const entry of CONFIG.TextEditor.enrichers) {
    for (const match of [...enriched.matchAll(entry.pattern)].reverse()) {
      const made = await entry.enricher(match);
      const wrapped = made ? `<span data-enricher="${entry.id ?? ""}">${made.outerHTML}</span>` : match[0];
      enriched = enriched.slice(0, match.index) + wrapped + enriched.slice(match.index + match[0].length);
    }
  }
  return enriched;
}

/** Tells the packages' enrichers that what they made is on the page. */
export function renderEnriched(root: Element): void {
  for (const made of root.querySelectorAll<HTMLElement>("[data-enricher]"))
    CONFIG.TextEditor.enrichers.find(({ id }) => id === made.dataset.enricher)?.onRender?.(made);
}

/** The packages' enrichers, and of Foundry's own only labelled document links. `.id` names a sibling of `relativeTo`. */
export async function enrichHTML(text: string, { relativeTo }: { relativeTo?: Document } = {}): Promise<string> {
  return (await enrichByPackages(text)).replaceAll(
    /@UUID\[([\w.-]+)(?:#([\w-]+))?\]\{([^}]+)\}/g,
    (_, target: string, hash = "", label) => {
      const uuid = relativeTo && target.startsWith(".") ? relativeTo.uuid.replace(/\.\w+$/, target) : target;
      return `<a class="content-link" href="#" data-link data-uuid="${uuid}" data-hash="${hash}">${label}</a>`;
    },
  );
}

export function followContentLinks(): void {
  addEventListener("click", (event) => {
    const { uuid, hash } = closest(event, "a[data-link]")?.dataset ?? {};
    if (!uuid) return;
    event.preventDefault();
    void attempt(async () => {
      const linked = await fromUuid(uuid);
      const sheet = linked?.documentName === "JournalEntryPage" ? linked.parent?.sheet : linked?.sheet;
      if (!sheet) throw new Error(`There is nothing to show for ${uuid}.`);
      await sheet.render({ force: true, pageId: linked?.id, anchor: hash });
    });
  });
}
