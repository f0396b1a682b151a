import { actingToken } from "../../foundry/actors/subjects.ts";
import { post } from "../../foundry/chat/post.ts";
import { chosenAudience } from "../../foundry/compat.ts";
import { flagsOf } from "../../foundry/flags.ts";
import { asHtml, translate } from "../../foundry/i18n.ts";
import { packageUrl } from "../../foundry/package.ts";
import type { Text } from "../../rules/engine/text.ts";
import { openBonuses } from "./effects.ts";
import { itemFacts, kindKey } from "./item-summary.ts";
import { enriched } from "./rich-text.ts";
import { isConcealed } from "../../foundry/actors/secrecy.ts";

/** The line below the item's name, kept as keys so that each reader gets it in his own language. */
interface Summary {
  kind: string;
  facts: Text[];
}

function inWords({ kind, facts }: Summary): string {
  return [game.i18n.localize(kind), ...facts.map((fact) => translate(fact))].join(" · ");
}

/** Posts what anybody may know of an item: no secret of its description, and no secret bonus. */
export async function showInChat(item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const summary = { kind: kindKey(item), facts: [...itemFacts(item), ...openBonuses(item)] };
  const content = await foundry.applications.handlebars.renderTemplate(packageUrl("templates/chat/item.hbs"), {
    img: item.img,
    name: asHtml(item.name),
    summary: asHtml(inWords(summary)),
    text: await enriched(item, false),
  });
  const owner = item.parent instanceof Actor && !item.pack ? item.parent : undefined;
  const speaker = owner && (actingToken(owner) ?? owner);
  await post({
    content,
    audience: chosenAudience(),
    speaker,
    flags: { summary, ...(!isConcealed(speaker) && { item: item.uuid }) },
  });
}

export function registerShownItems(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const { summary } = flagsOf<{ summary: Summary }>(message);
    if (summary) element.querySelector(".footing-shown-head small")?.replaceChildren(inWords(summary));
  });
}
