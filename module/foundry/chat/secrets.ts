// What is kept from those who cannot see a hidden token.
import { type Card, eventOf, eventsOf, isGroup, type Run } from "../../flow/card/card.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import { about } from "../../rules/engine/text.ts";
import { actionIn } from "../package.ts";

function mentions(data: unknown, tokens: string[]): boolean {
  if (typeof data !== "object" || data === null) return tokens.some((id) => id === data);
  return Object.entries(data).some(([key, value]) => tokens.includes(key) || mentions(value, tokens));
}

/** Whether an event befalls hidden tokens alone. */
export function isUntold(event: GameEvent, isHidden: (id: string) => boolean): boolean {
  const { actor = "", targets } = event;
  const isOwnDoing = targets.length === 0 || (isHidden(actor) && actionIn(event)?.mounts);
  return (isOwnDoing ? [actor] : targets).every(isHidden);
}

/**
 * The card with no trace of the unseen, but for the one who acts. Runs keep their places, since answers name them by
 * index. The run of an unseen mount stays for whoever owns its rider.
 */
export function redacted(card: Card, unseen: string[], owned: string[] = []): Card {
  const actors = eventsOf(card).map(({ event }) => event.actor);
  const others = (tokens: string[]): string[] => tokens.filter((id) => !actors.includes(id));
  const isOpen = (data: unknown): boolean => !mentions(data, others(unseen));
  const screen = (run: Run, index: number): Run => {
    const { target = "", event, transcript, headline, notes, question } = run;
    // Alone, it would have been a whisper.
    const isApart = !target && isGroup(card) && isUntold(eventOf(card, index), (id) => unseen.includes(id));
    if (isApart) return { event, transcript, notes: [], resolved: true };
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
