import type { Card } from "../../flow/card.ts";
import type { Cards, Filed } from "../../flow/ports.ts";
import { packed, storedCard } from "../../flow/storage.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { ensureWriter } from "../election.ts";
import { type Update, withFlags } from "../flags.ts";
import { audienceOf, cardOf, type Message, storedCardOf } from "../messages.ts";
import { narrowed, post, publicHtml } from "../post.ts";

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
