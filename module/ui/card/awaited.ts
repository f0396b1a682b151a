// Whom a card is waiting for.
import { senderOf } from "../../foundry/actors/subjects.ts";
import { cardOf, type Message } from "../../foundry/chat/messages.ts";
import { awaitedCards } from "../../foundry/chat/open-cards.ts";
import { CARD_FORMAT } from "../../flow/card/card.ts";
import { mayAnswerFor } from "../../flow/request/permission.ts";
import type { Question } from "../../rules/engine/question.ts";
import type { TextArgument } from "../../rules/engine/text.ts";

export interface Wait {
  message: Message;
  /** The same for as long as it is the same question. */
  key: string;
  scene: string;
  /** The token that it is about. */
  who: string | undefined;
  /** With none, it falls to the GM. */
  players: User.Implementation[];
}

/** The players who are online, can read the card and may answer. */
export function playersAsked({ whisper }: Message, scene: string, question: Question): User.Implementation[] {
  const reads = ({ id }: User.Implementation): boolean => whisper.length === 0 || whisper.includes(id);
  return game.users.filter(
    (user) => user.active && !user.isGM && reads(user) && mayAnswerFor(senderOf(user), scene, question),
  );
}

export function namesOf(players: User.Implementation[]): TextArgument {
  return { list: players.map(({ name }) => ({ plain: name })) };
}

export function waitsOf(message: Message): Wait[] {
  const card = cardOf(message);
  if (!card || card.format > CARD_FORMAT) return [];
  const { runs, offers = [], revision, event } = card;
  const { scene } = event;
  const questions = runs.flatMap(({ question }, index) => {
    if (!question || card.state !== "waiting") return [];
    const key = [revision, index, ...question.parts.map(({ id }) => id)].join();
    return { message, key, scene, who: question.who, players: playersAsked(message, scene, question) };
  });
  // Other offers follow the GM's own click on the card.
  const decisions = offers
    .filter(({ kind }) => kind === "ledge")
    .map(({ id, who }) => ({ message, key: id, scene, who, players: [] }));
  return [...questions, ...decisions];
}

export function allWaits(): Wait[] {
  return [...awaitedCards().keys()].flatMap((id) => game.messages.get(id) ?? []).flatMap(waitsOf);
}

export function isMine({ players }: Wait): boolean {
  return players.length > 0 ? players.some(({ isSelf }) => isSelf) : game.user.isGM;
}
