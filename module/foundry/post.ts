// Writing Footing's chat messages.
import type { Audience, Card } from "../flow/card.ts";
import type { Cards, Filed } from "../flow/ports.ts";
import { packed, storedCard } from "../flow/storage.ts";
import { Refusal, type Text, text } from "../rules/core/text.ts";
import { gmIds } from "./compat.ts";
import { ensureWriter } from "./election.ts";
import { type Update, withFlags } from "./flags.ts";
import { audienceOf, cardOf, type Message, type Report, storedCardOf } from "./messages.ts";
import { asHtml, say } from "./words.ts";

/** What everybody may read, and what is left when the package is switched off. */
function publicHtml(lines: (Text | undefined)[], { names, hidden = [] }: Pick<Report, "names" | "hidden">): string {
  const reveal = {
    token: (id: string): string => (hidden.includes(id) ? undefined : names[id]) ?? say(text("flow.someone")),
    plain: (words: string, of?: string): string =>
      of !== undefined && hidden.includes(of) ? say(text("flow.something")) : words,
  };
  return lines.map((line) => (line ? `<p>${asHtml(say(line, reveal))}</p>` : "")).join("");
}

/** What befalls hidden tokens alone is nothing that players should hear of. */
function narrowed(audience: Audience, { names, hidden = [] }: Pick<Report, "names" | "hidden">): Audience {
  const isAllHidden = hidden.length > 0 && Object.keys(names).every((id) => hidden.includes(id));
  return isAllHidden && audience.whisper.length === 0 ? { whisper: gmIds(), blind: false } : audience;
}

interface Posting {
  id?: string;
  content: string;
  audience: Audience;
  flags: Update;
  rolls?: Roll[];
}

export async function post({ id, content, audience, flags, rolls = [] }: Posting): Promise<Message> {
  const data: Update = {
    ...(id !== undefined && { _id: id }),
    content,
    ...audience,
    speaker: { alias: "card" in flags ? say(text("flow.speaker")) : game.user.name },
    ...(rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice }),
    ...withFlags(packed(flags)),
  };
  const message = await ChatMessage.create(data, { keepId: id !== undefined });
  if (!message) throw new Refusal(text("refusal.notPosted"));
  return message;
}

export function postReport(report: Report, audience: Audience, rolls?: Roll[]): Promise<Message> {
  const content = publicHtml([report.headline?.text], report) || "<p></p>";
  return post({ content, audience: narrowed(audience, report), flags: { report }, rolls });
}

function contentOf(card: Card): string {
  const { state, notice, runs } = card;
  const status = state === "waiting" || state === "undone" ? text(`flow.${state}`) : undefined;
  return publicHtml([...runs.map((run) => run.headline?.text), status, notice], card);
}

function filedOf(message: Message | undefined): Filed[] {
  const card = cardOf(message);
  return message?.id && card ? [{ id: message.id, card, audience: audienceOf(message) }] : [];
}

export const cards: Cards = {
  get: (id) => filedOf(game.messages.get(id))[0],
  touchedAfter: (order) =>
    game.messages.filter((message) => (storedCardOf(message)?.touched ?? 0) > order).flatMap(filedOf),
  async save({ id, card, audience }, news) {
    ensureWriter();
    const content = contentOf(card);
    const message = game.messages.get(id);
    if (!message) {
      await post({ id, content, audience: narrowed(audience, card), flags: { card: storedCard(card), news } });
      return;
    }
    const stored = storedCardOf(message);
    if (!stored) throw new Refusal(text("refusal.notCard"));
    // An update merges, so what the card no longer has is set to null.
    const gone = Object.keys(stored).filter((key) => card[key as keyof Card] === undefined);
    const record = { ...storedCard(card), ...Object.fromEntries(gone.map((key) => [key, null])) };
    await message.update({ content, ...withFlags({ card: packed(record), news: news ?? null }) } as Update);
  },
};
