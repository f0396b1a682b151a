// How requests and cards in chat reach the writer's queue.
import { type Audience, CARD_FORMAT } from "../../flow/card/card.ts";
import { NoLongerWriter } from "../../flow/ports.ts";
import { cardIdOf, type Request, twinId } from "../../flow/request/request.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { diceStopped } from "../chat/rolls.ts";
import { checkOnWriter, ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { flagsOf, withFlags } from "../flags.ts";
import {
  audienceOf,
  cardOf,
  isAtRest,
  type Message,
  type MessageFlags,
  requestOf,
  requestStatus,
} from "../chat/messages.ts";
import { openCards } from "../chat/open-cards.ts";
import { senderOf, stillExists } from "../actors/subjects.ts";
import { reasonOf } from "../i18n.ts";
import { ports, requestQueue } from "./foundry-ports.ts";
import { queueUpkeep } from "./upkeep.ts";

async function discard(message: Message | undefined): Promise<void> {
  ensureWriter();
  if (message?.id && game.messages.has(message.id)) await message.delete();
}

/** A declaration stays in the log, folded into its card. It is marked as played, and goes when the card does. */
function fileDeclarations(ids: string[]): Promise<void> {
  return requestQueue.queue(async () => {
    const isPlayed = (id: string): boolean => !!flagsOf<MessageFlags>(game.messages.get(id) ?? {}).played;
    const fresh = ids.filter((id) => game.messages.has(id) && !isPlayed(id) && game.messages.has(twinId(id)));
    ensureWriter();
    if (fresh.length > 0)
      await ChatMessage.updateDocuments(fresh.map((_id) => ({ _id, ...withFlags({ played: true }) })));
    for (const id of ids) if (!game.messages.has(twinId(id))) await discard(game.messages.get(id));
  });
}

async function takeIn(message: Message): Promise<void> {
  const { id, author } = message;
  const request = requestOf(message);
  if (!id || !author || !request || requestStatus(message)?.state !== "waiting") return;
  const card = cardIdOf(id, request);
  const stopping = diceStopped(message);
  if (stopping) await stopping;
  try {
    await requestQueue.take({ id, request, sender: senderOf(author), audience: audienceOf(message) });
  } catch (error) {
    if (error instanceof NoLongerWriter) return;
    if (!(error instanceof Refusal)) ports.report(error);
    ensureWriter();
    // If the request itself got through, it was a later write to its card that failed.
    if (requestStatus(message)?.state !== "waiting") return requestQueue.resumeCard(card);
    await message.update(withFlags({ refused: reasonOf(error), failed: !(error instanceof Refusal) }));
    return;
  }
  // A roll stays in the log, folded into its card. Anything else has served its purpose.
  if (request.kind === "declare") await fileDeclarations([id]);
  else if (request.kind !== "answer") await discard(message);
}

/** A request of this tab's own. Resolves to false if the tab was deposed before it was through. */
export async function takeOwn(id: string, request: Request, audience: Audience): Promise<boolean> {
  try {
    await requestQueue.take({ id, request, sender: senderOf(game.user), audience });
  } catch (error) {
    if (error instanceof NoLongerWriter) return false;
    const card = cardIdOf(id, request);
    if (isAtRest(card)) throw error;
    await requestQueue.resumeCard(card);
  }
  return true;
}

/** Calls off the unfinished cards whose scene is gone. */
export function cancelStranded(): Promise<void> {
  return queueUpkeep(async () => {
    for (const message of game.messages.contents) {
      const stored = ports.cards.get(message.id ?? "");
      if (!stored || stored.card.format > CARD_FORMAT || ports.reader(stored.card.event.scene)) continue;
      const { state, pending, runs } = stored.card;
      if (!pending && ["applied", "undone", "cancelled"].includes(state)) continue;
      const calledOff = { state: "cancelled", notice: text("refusal.sceneGone"), pending: undefined } as const;
      const unasked = runs.map((run) => ({ ...run, question: undefined }));
      await ports.cards.save({ ...stored, card: { ...stored.card, ...calledOff, runs: unasked, offers: [] } });
    }
  });
}

/** A new writer first finishes what the last one had begun. */
export function resume(): void {
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card || !message.id) continue;
    if (card.pending && card.format <= CARD_FORMAT && ports.reader(card.event.scene))
      requestQueue.resumeCard(message.id).catch(warnIfStillWriter);
  }
}

/** Takes up whatever was asked, or left with its dice rolling, while nobody was writing. */
export function sweep(): void {
  const isFolded = (message: Message): boolean =>
    requestOf(message)?.kind === "declare" && requestStatus(message)?.state === "folded";
  fileDeclarations(game.messages.filter(isFolded).flatMap(({ id }) => id ?? [])).catch(warnIfStillWriter);
  for (const message of game.messages.contents) takeIn(message).catch(warnIfStillWriter);
  for (const [id, { event, runs }] of openCards()) {
    if (stillExists(event.scene) && !runs.some((run) => run.question))
      requestQueue.resumeCard(id).catch(warnIfStillWriter);
  }
}

function cardSaved(message: Message): void {
  const card = cardOf(message);
  if (card?.pending || card?.state === "waiting") checkOnWriter();
}

export function registerInbox(): void {
  Hooks.on("createChatMessage", (message) => {
    if (!requestStatus(message)) return cardSaved(message);
    if (isWriter()) takeIn(message).catch(warnIfStillWriter);
    else checkOnWriter();
  });
  Hooks.on("updateChatMessage", cardSaved);
  Hooks.on("deleteScene", () => void cancelStranded());
  Hooks.on("deleteChatMessage", (message) => {
    if (!message.id || !cardOf(message)) return;
    if (isWriter()) fileDeclarations([twinId(message.id)]).catch(warnIfStillWriter);
  });
}
