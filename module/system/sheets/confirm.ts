import { asHtml } from "../../foundry/i18n.ts";
import { localize } from "./rows.ts";

export async function confirmDelete(titleKey: string, question: string): Promise<boolean> {
  const opener = document.activeElement as HTMLElement | null;
  const agreed = await foundry.applications.api.DialogV2.confirm({
    classes: ["footing"],
    window: { title: localize(titleKey) },
    content: `<p>${asHtml(question)}</p>`,
  });
  // The redraw that follows a deletion passes the focus on from there.
  opener?.focus({ preventScroll: true });
  return agreed === true;
}
