// How requests and cards in chat reach the writer's queue.
import { type Audience, CARD_FORMAT } from "../../flow/card/card.ts";
import { NoLongerWriter } from "../../flow/ports.ts";
import { cardIdOf, type Request, twinId } from "../../flow/request/request.ts";
import { Refusal } from "../../rules/core/text.ts";
import { diceStopped } from "../chat/rolls.ts";
import { checkOnWriter, ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { withFlags } from "../flags.ts";
import { audienceOf, cardOf, isAtRest, type Message, requestOf, requestStatus } from "../chat/messages.ts";
import { openCards } from "../chat/open-cards.ts";
import { senderOf } from "../actors/ownership.ts";
import { reasonOf } from "../i18n.ts";
import { ports, requestQueue } from "./foundry-ports.ts";

async function discard(message: Message | undefined): Promise<void> {
  ensureWriter();
  if (message?.id && game.messages.has(message.id)) await message.delete();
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
    await message.update(withFlags({ refused: reasonOf(error) }));
    return;
  }
  // A roll stays in the log, folded into its card. Anything else has served its purpose.
  if (request.kind === "declare" ? !game.messages.has(card) : request.kind !== "answer") await discard(message);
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

/** A new writer first finishes what the last one had begun. */
export function resume(): void {
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card || !message.id) continue;
    if (card.pending && card.format <= CARD_FORMAT) requestQueue.resumeCard(message.id).catch(warnIfStillWriter);
  }
}

/** Takes up whatever was asked, or left with its dice rolling, while nobody was writing. */
export function sweep(): void {
  for (const message of game.messages.contents) takeIn(message).catch(warnIfStillWriter);
  for (const [id, { event, runs }] of openCards()) {
    if (game.scenes.has(event.scene) && !runs.some((run) => run.question))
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
  Hooks.on("deleteChatMessage", (message) => {
    if (!message.id || !cardOf(message)) return;
    // Its declaration would look unanswered, and be played again by the next writer.
    const declaration = twinId(message.id);
    if (isWriter()) requestQueue.queue(() => discard(game.messages.get(declaration))).catch(warnIfStillWriter);
  });
}
