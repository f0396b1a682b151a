import { CONFIG } from "../../client/config.ts";
import type { Document } from "../../client/documents/document.ts";
import { ChatMessage } from "../../client/documents/chat-message.ts";
import { Roll } from "../../client/roll.ts";
import { fromUuid } from "../../client/uuid.ts";
import { closest, html } from "../dom.ts";
import { attempt } from "../notifications.ts";
import type { Data } from "./options.ts";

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

interface EnrichOptions {
  relativeTo?: Document;
  rollData?: Data;
  secrets?: boolean;
}

/** `.id` names a sibling of `relativeTo`. */
async function contentLink([, target = "", hash = "", label]: string[], relativeTo?: Document): Promise<string> {
  const uuid = relativeTo && target.startsWith(".") ? relativeTo.uuid.replace(/\.\w+$/, target) : target;
  const name = async () => html("a", {}, String((await fromUuid(uuid).catch(() => null))?.name ?? uuid)).innerHTML;
  return `<a class="content-link" href="#" data-link data-uuid="${uuid}" data-hash="${hash}">${label ?? (await name())}</a>`;
}

/** `[[/r 1d6]]` is rolled when it is clicked, and `[[1d6]]` at once. What cannot be rolled stays as it is. */
async function inlineRoll([whole = "", command, formula = "", label]: string[], rollData?: Data): Promise<string> {
  try {
    const roll = new Roll(formula, rollData);
    if (!command)
      return html("a", { class: "inline-roll inline-result" }, `${(await roll.evaluate()).total}`).outerHTML;
    const link = html("a", { class: "inline-roll roll", href: "#", "data-formula": roll.formula }, roll.formula);
    if (label) link.innerHTML = label;
    return link.outerHTML;
  } catch {
    return whole;
  }
}

async function replaced(text: string, pattern: RegExp, make: (match: string[]) => Promise<string>): Promise<string> {
  const made = await Promise.all([...text.matchAll(pattern)].map(make));
  return text.replaceAll(pattern, () => made.shift() ?? "");
}

/** The packages' enrichers, and of Foundry's own only secrets, document links and inline rolls. */
export async function enrichHTML(text: string, { relativeTo, rollData, secrets }: EnrichOptions = {}): Promise<string> {
  const root = html("template", {}) as HTMLTemplateElement;
  root.innerHTML = text;
  if (!secrets) for (const secret of root.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const linked = await replaced(
    await enrichByPackages(root.innerHTML),
    /@UUID\[([\w.-]+)(?:#([\w-]+))?\](?:\{([^}]+)\})?/g,
    (match) => contentLink(match, relativeTo),
  );
  return replaced(linked, /\[\[(\/r(?:oll)? )?([^\]<]+)\]\](?:\{([^}]+)\})?/g, (match) => inlineRoll(match, rollData));
}

function rollInline(event: Event): void {
  const formula = closest(event, "a.inline-roll")?.dataset.formula;
  if (!formula) return;
  event.preventDefault();
  void attempt(() => new Roll(formula).toMessage({ speaker: ChatMessage.getSpeaker() }));
}

export function followContentLinks(): void {
  addEventListener("click", rollInline);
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
