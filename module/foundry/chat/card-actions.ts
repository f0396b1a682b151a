// What a user can do with a card.
import { answeredWith, type Card, isLive, revealsHidden } from "../../flow/card/card.ts";
import { Draft } from "../../flow/plan/draft.ts";
import { rollFor } from "../../flow/resolve/drive.ts";
import { mayAnswerFor } from "../../flow/request/permission.ts";
import { openForCorrection } from "../../flow/resolve/correct.ts";
import { fieldsUnder } from "../../flow/resolve/dry-run.ts";
import { isOpen, type Request } from "../../flow/request/request.ts";
import { amended, type Field, type Values } from "../../rules/engine/field.ts";
import type { Answer, Part } from "../../rules/engine/question.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import type { AtBrink } from "../../rules/engine/transcript.ts";
import { readerOf } from "../board/scene-reader.ts";
import { gmIds } from "../compat.ts";
import { FoundryDice } from "./rolls.ts";
import { audienceOf, cardOf, type Message, requestOf, requestStatus, requestsWaitingFor } from "./messages.ts";
import { senderOf } from "../actors/subjects.ts";
import { rulesById } from "../settings.ts";
import { submit } from "./submit.ts";

function required(message: Message): { id: string; card: Card } {
  const card = cardOf(message);
  if (!card || !message.id) throw new Refusal(text("refusal.notCard"));
  return { id: message.id, card };
}

export function mayAnswer(message: Message, run: number): boolean {
  const card = cardOf(message);
  const question = card?.state === "waiting" ? card.runs[run]?.question : undefined;
  return !!card && !!question && mayAnswerFor(senderOf(game.user), card.event.scene, question);
}

const answering = new Set<string>();

/** Whether an answer of this user's is on its way, or waits for a GM. A second click then rolls nothing. */
export function hasAnswered(message: Message, run: number): boolean {
  const isMine = (other: Message): boolean => {
    const request = requestOf(other);
    const isWaiting = requestStatus(other)?.state === "waiting";
    return isWaiting && other.author?.id === game.user.id && request?.kind === "answer" && request.run === run;
  };
  return requestsWaitingFor(message.id ?? "").some(isMine);
}

/**
 * Rolls for a prompt. A part that `picks` leaves out takes the automatic choice. With `forAll`, a creature that the card
 * attacks several times is not asked again.
 */
export async function answer(
  message: Message,
  run: number,
  picks: Record<string, Part["automatic"]> = {},
  forAll = true,
): Promise<void> {
  const { id, card } = required(message);
  const question = card.runs[run]?.question;
  const key = `${id} ${run} ${question?.parts[0]?.id}`;
  if (!question || answering.has(key) || hasAnswered(message, run)) return;
  if (!mayAnswer(message, run)) throw new Refusal(text("refusal.notYours"));
  const picked = question.parts.map((part) => ({ part, pick: picks[part.id] ?? part.automatic }));
  for (const { part, pick } of picked) {
    const counts = part.choices.find((choice) => choice.id === pick.choice)?.counts;
    if (!counts) throw new Refusal(text("refusal.badChoice"));
    if (!counts.includes(pick.count)) throw new Refusal(text("refusal.badDiceCount", { count: pick.count }));
  }
  answering.add(key);
  try {
    const audience = audienceOf(message);
    const dice = new FoundryDice({ byHand: !audience.blind });
    const answers: Record<string, Answer> = {};
    for (const { part, pick } of picked)
      answers[part.id] = { ...(await rollFor(dice, part, pick)), ...(!picks[part.id] && { automatic: true }) };
    // A message with Rolls is heard, and seen in 3D.
    const rolls = revealsHidden(card, run, question, (token) => !!card.hidden?.includes(token)) ? [] : dice.rolls;
    const scope = forAll && answeredWith(card, run).length > 1 && { forAll };
    await submit(
      { kind: "answer", card: id, revision: card.revision, run, asked: card.runs[run]?.asked, answers, ...scope },
      audience,
      rolls,
    );
  } finally {
    answering.delete(key);
  }
}

/** The GM makes the recommended roll for everybody who has still to answer. */
export async function answerForAll(message: Message): Promise<void> {
  const runs = cardOf(message)?.runs ?? [];
  for (const run of runs.keys()) if (cardOf(message)?.runs[run]?.question?.asks === "owner") await answer(message, run);
}

async function asGM(message: Message, request: (card: string) => Request): Promise<void> {
  const { id, card } = required(message);
  if (!game.user.isGM) throw new Refusal(text("refusal.gmOnly"));
  if (isOpen("", request(id), card)) await submit(request(id), { whisper: gmIds(), blind: false });
}

export function undo(message: Message): Promise<void> {
  return asGM(message, (card) => ({ kind: "undo", card }));
}

export function retry(message: Message): Promise<void> {
  return asGM(message, (card) => ({ kind: "retry", card }));
}

export function decide(message: Message, offer: string, accept: AtBrink): Promise<void> {
  return asGM(message, (card) => ({ kind: "decide", card, offer, accept }));
}

/** The values that a run has under these rulings, as far as its dice go. */
export function fieldsAsRuled(card: Card | undefined, run: number, rulings?: Values): Field[] {
  const rules = card && rulesById(card.event.ruleSet);
  const reader = card && readerOf(card.event.scene);
  return card && rules && reader
    ? fieldsUnder(rules, card, new Draft(reader, rules, card.event.origin), run, rulings)
    : [];
}

export function correctableFields(message: Message, run: number): Field[] {
  const card = cardOf(message);
  return card && isLive(card) ? fieldsAsRuled(card, run, card.runs[run]?.rulings) : [];
}

/** Refuses, before anything is typed, a run that no correction could change. */
export function ensureCorrectable(message: Message, index: number): void {
  const { id, card } = required(message);
  const [rules, reader, run] = [rulesById(card.event.ruleSet), readerOf(card.event.scene), card.runs[index]];
  if (rules && reader && run) openForCorrection({ id, card, draft: new Draft(reader, rules, card.event.origin) }, run);
}

export async function correct(message: Message, run: number, rulings: Record<string, unknown>): Promise<void> {
  const fields = correctableFields(message, run);
  if (game.user.isGM && fields.length > 0) amended(fields, rulings, cardOf(message)?.runs[run]?.rulings);
  await asGM(message, (card) => ({ kind: "correct", card, run, rulings }));
}
