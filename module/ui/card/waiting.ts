import { eventOf } from "../../flow/card/card.ts";
import { cardOf, type Message, requestOf } from "../../foundry/chat/messages.ts";
import { banner, type Content, translateUi } from "../dom.ts";
import { actionLine } from "./action-line.ts";
import { Reader } from "./reader.ts";

/** What a request that waits for the writer says. Nothing, if it is only about tokens that this user cannot see. */
export function waitingLines(message: Message): Content {
  const request = requestOf(message);
  const card = request?.kind === "answer" ? cardOf(game.messages.get(request.card)) : undefined;
  const run = request?.kind === "answer" ? card?.runs[request.run] : undefined;
  const event =
    request?.kind === "declare"
      ? request.event
      : card && request?.kind === "answer"
        ? eventOf(card, request.run)
        : undefined;
  const state = banner(
    "waiting",
    "hourglass-half",
    translateUi(game.users.activeGM ? "request.sent" : "request.waiting"),
  );
  // The writer has not checked the request yet.
  if (!Array.isArray(event?.targets)) return state;
  const reader = new Reader(card ?? { names: {} }, event.scene);
  const targets = run?.target ? [run.target] : event.targets;
  const concerned = run?.question ? [run.question.who] : targets.length > 0 ? targets : [event.actor ?? ""];
  const isSeen = (id: string): boolean => !reader.isUnseen(id);
  return (
    (message.isAuthor || concerned.some(isSeen)) && [
      state,
      actionLine(event, reader, { named: targets.filter(isSeen) }),
    ]
  );
}
