import type { Audience } from "../../flow/card/card.ts";
import { cardIdOf, type Request } from "../../flow/request/request.ts";
import { Failure, Refusal, text } from "../../rules/engine/text.ts";
import { subjectAt } from "../actors/subjects.ts";
import { isWriter } from "../writer/election.ts";
import { isAtRest, type Message, requestStatus } from "./messages.ts";
import { post } from "./post.ts";
import { asHtml, translate } from "../i18n.ts";
import { takeOwn } from "../writer/inbox.ts";

/** After this long the caller gets on with things. The request itself goes on waiting in chat. */
const PATIENCE_MS = 30_000;
const WATCHED = ["createChatMessage", "updateChatMessage", "deleteChatMessage", "userConnected"] as const;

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
      if (status?.reason) end(new (status.failed ? Failure : Refusal)(status.reason));
      else if (!game.users.activeGM || (status?.state !== "waiting" && isAtRest(card))) end();
    };
    const timer = setTimeout(end, PATIENCE_MS);
    const listeners = WATCHED.map((hook) => [hook, Hooks.on(hook, look)] as const);
    look();
  });
}

/**
 * Hands a request to the writer, as a message that this user authors: it has a true sender and outlasts a reload or
 * an absent GM. Resolves to the card, or to that message for as long as there is no card.
 */
export async function submit(request: Request, audience: Audience, rolls: Roll[] = []): Promise<Message | undefined> {
  // The writer needs no message to itself. If it is deposed on the way, the same id keeps the request from running twice.
  const ownId = rolls.length === 0 && isWriter() ? foundry.utils.randomID() : undefined;
  if (ownId && (await takeOwn(ownId, request, audience))) return game.messages.get(cardIdOf(ownId, request));
  const content = `<p>${asHtml(translate(text("flow.request")))}</p>`;
  const speaker =
    request.kind === "declare" && !request.others?.length
      ? subjectAt(request.event.scene, request.event.actor ?? "")
      : undefined;
  const id = (await post({ id: ownId, content, audience, speaker, flags: { request }, rolls })).id ?? "";
  // He will see neither the request nor its card, and would click again.
  if (audience.blind && !game.user.isGM) ui.notifications.info(translate(text("ui.request.blind")));
  const card = cardIdOf(id, request);
  await dealtWith(id, card);
  return game.messages.get(card) ?? game.messages.get(id);
}
