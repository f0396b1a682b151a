import { isHidden, actingToken } from "../../foundry/actors/subjects.ts";
import { post } from "../../foundry/chat/post.ts";
import { chosenAudience } from "../../foundry/compat.ts";
import { asHtml } from "../../foundry/i18n.ts";
import { packageUrl } from "../../foundry/package.ts";
import { bonusSummary } from "./effects.ts";
import { itemKind, itemSummary } from "./item-summary.ts";
import { enriched, notesAsHtml } from "./rich-text.ts";

/** Posts what anybody may know of an item: no secret of its description, and no secret bonus. */
export async function showInChat(item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const content = await foundry.applications.handlebars.renderTemplate(packageUrl("templates/chat/item.hbs"), {
    img: item.img,
    name: asHtml(item.name),
    summary: asHtml([itemKind(item), ...itemSummary(item), ...bonusSummary(item)].join(" · ")),
    text: (await enriched(item, false)) + notesAsHtml(item),
  });
  const owner = item.parent instanceof Actor && !item.pack ? item.parent : undefined;
  const speaker = owner && (actingToken(owner) ?? owner);
  await post({ content, audience: chosenAudience(), speaker, flags: isHidden(speaker) ? {} : { item: item.uuid } });
}
