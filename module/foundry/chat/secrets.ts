// What is kept from those who cannot see a hidden token.
import type { Card, Run } from "../../flow/card/card.ts";
import { about } from "../../rules/core/text.ts";

function mentions(data: unknown, tokens: string[]): boolean {
  return tokens.some((id) => JSON.stringify([data]).includes(`"${id}"`));
}

/**
 * The card with no trace of the unseen, but for the one who acts. Runs keep their places, since answers name them by
 * index. The run of an unseen mount stays for whoever owns its rider.
 */
export function redacted(card: Card, unseen: string[], owned: string[] = []): Card {
  const others = (tokens: string[]): string[] => tokens.filter((id) => id !== card.event.actor);
  const isOpen = (data: unknown): boolean => !mentions(data, others(unseen));
  const screen = (run: Run): Run => {
    const { target = "", transcript, headline, notes, question } = run;
    if (unseen.includes(target) && !mentions([notes, question], others(owned))) return { transcript, notes: [] };
    return {
      ...run,
      // A rider's fate may have taken the place of his mount's.
      headline: isOpen(headline) ? headline : target ? { text: about(target, "ui.card.hit"), tone: "poor" } : undefined,
      question: isOpen(question?.who) ? question : undefined,
      notes: notes.filter(isOpen),
      results: run.results?.filter(isOpen),
      changes: run.changes?.filter((change) => isOpen([change.who, change.to])),
    };
  };
  return {
    ...card,
    runs: card.runs.map(screen),
    offers: card.offers?.filter(({ text }) => isOpen(text)),
    notice: isOpen(card.notice) ? card.notice : undefined,
  };
}
