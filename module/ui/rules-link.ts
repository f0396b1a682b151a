import { footing } from "../foundry/package.ts";
import { warn } from "../foundry/i18n.ts";
import { button, icon, translateUi } from "./dom.ts";

const ID_LENGTH = 16;

function rulesPack(): string {
  return `${footing().id}.rules`;
}

export function rulesPageUuid(ruleSetId: string): string {
  const page = `rules${ruleSetId}`.padEnd(ID_LENGTH, "0");
  return `Compendium.${rulesPack()}.JournalEntry.footingRules0000.JournalEntryPage.${page}`;
}

interface JournalSheet {
  render(options: { force: boolean; pageId: string | null; anchor?: string }): unknown;
}

async function openRules(ruleSetId: string, anchor?: string): Promise<void> {
  const page = (await fromUuid(rulesPageUuid(ruleSetId))) as JournalEntryPage.Implementation | null;
  const sheet = page?.parent?.sheet as JournalSheet | undefined;
  if (page && sheet) await sheet.render({ force: true, pageId: page.id, anchor });
  else ui.notifications.warn(translateUi("noRulesPage"));
}

export function rulesLink(ruleSetId: string, anchor?: string): HTMLElement | undefined {
  if (!game.packs.get(rulesPack())) return undefined;
  const label = translateUi("rules");
  return button(
    { class: "footing-rules", "aria-label": label, "data-tooltip-text": label },
    () => void openRules(ruleSetId, anchor).catch(warn),
    icon("book-open"),
  );
}
