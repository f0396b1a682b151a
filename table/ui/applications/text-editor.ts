import { fromUuid } from "../../client/uuid.ts";
import { closest } from "../dom.ts";
import { attempt } from "../notifications.ts";

/** Of Foundry's enrichers, only labelled document links. */
export async function enrichHTML(text: string): Promise<string> {
  return text.replaceAll(
    /@UUID\[([\w.-]+)(?:#[\w-]+)?\]\{([^}]+)\}/g,
    '<a class="content-link" href="#" data-link data-uuid="$1">$2</a>',
  );
}

export function followContentLinks(): void {
  addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    event.preventDefault();
    void attempt(async () => {
      const linked = await fromUuid(uuid);
      const sheet = linked?.documentName === "JournalEntryPage" ? linked.parent?.sheet : linked?.sheet;
      if (!sheet) throw new Error(`There is nothing to show for ${uuid}.`);
      await sheet.render({ force: true, pageId: linked?.id });
    });
  });
}
