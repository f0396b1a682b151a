import type { Audience } from "../flow/card.ts";
import { Deposed } from "../flow/ports.ts";
import { cardIdOf, type Request } from "../flow/request.ts";
import { Refusal, text } from "../rules/core/text.ts";
import { isWriter } from "./election.ts";
import { cardOf, type Message, requestStatus } from "./messages.ts";
import { desk, senderOf } from "./ports.ts";
import { post } from "./post.ts";
import { asHtml, say } from "./words.ts";

/** After this long the caller gets on with things. The request itself goes on waiting in chat. */
const PATIENCE_MS = 30_000;
const WATCHED = ["createChatMessage", "updateChatMessage", "deleteChatMessage", "userConnected"] as const;

function isAtRest(card: string): boolean {
  const record = cardOf(game.messages.get(card));
  return !record || (!record.pending && (record.state !== "waiting" || record.runs.some((run) => run.question)));
}

/** Resolves once the writer has dealt with the request, or there is no GM to do so. */
function dealtWith(id: string, card: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const end = (reason?: Refusal): void => {
      clearTimeout(timer);
      for (const [hook, listener] of listeners) Hooks.off(hook, listener);
      if (reason) reject(reason);
      else resolve();
    };
    const look = (): void => {
      const message = game.messages.get(id);
      const status = message && requestStatus(message);
      if (status?.reason) end(new Refusal(status.reason));
      else if (!game.users.activeGM || (status?.state !== "waiting" && isAtRest(card))) end();
    };
    const timer = setTimeout(end, PATIENCE_MS);
    const listeners = WATCHED.map((hook) => [hook, Hooks.on(hook, look)] as const);
    look();
  });
}

async function takenHere(id: string, request: Request, audience: Audience): Promise<boolean> {
  try {
    await desk.take({ id, request, sender: senderOf(game.user), audience });
  } catch (error) {
    if (error instanceof Deposed) return false;
    const card = cardIdOf(id, request);
    if (isAtRest(card)) throw error;
    await desk.nudge(card);
  }
  return true;
}

/**
 * Hands a request to the writer, as a message that this user authors: it has a true sender and outlasts a reload or
 * an absent GM. Resolves to the card, or to that message for as long as there is no card.
 */
export async function submit(request: Request, audience: Audience, rolls: Roll[] = []): Promise<Message | undefined> {
  // The writer needs no message to itself. If it is deposed on the way, the same id keeps the request from running twice.
  const ownId = isWriter() && rolls.length === 0 ? foundry.utils.randomID() : undefined;
  if (ownId && (await takenHere(ownId, request, audience))) return game.messages.get(cardIdOf(ownId, request));
  const content = `<p>${asHtml(say(text("flow.request")))}</p>`;
  const id = (await post({ id: ownId, content, audience, flags: { request }, rolls })).id ?? "";
  const card = cardIdOf(id, request);
  await dealtWith(id, card);
  return game.messages.get(card) ?? game.messages.get(id);
}
