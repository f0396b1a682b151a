import type { Document } from "../../client/documents/document.ts";
import { fromUuid } from "../../client/uuid.ts";
import { closest } from "../dom.ts";
import { attempt } from "../notifications.ts";

/** Of Foundry's enrichers, only labelled document links. `.id` names a sibling of `relativeTo`. */
export async function enrichHTML(text: string, { relativeTo }: { relativeTo?: Document } = {}): Promise<string> {
  return text.replaceAll(/@UUID\[([\w.-]+)(?:#([\w-]+))?\]\{([^}]+)\}/g, (_, target: string, hash = "", label) => {
    const uuid = relativeTo && target.startsWith(".") ? relativeTo.uuid.replace(/\.\w+$/, target) : target;
    return `<a class="content-link" href="#" data-link data-uuid="${uuid}" data-hash="${hash}">${label}</a>`;
  });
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
