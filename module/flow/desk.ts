import { isTree } from "../rules/core/paths.ts";
import { Refusal, text } from "../rules/core/text.ts";
import { advance, type Impulse, startWork, type Work, withDiceOf } from "./advance.ts";
import { type Audience, CARD_FORMAT, type Card } from "./card.ts";
import { commit, finish, recordNames } from "./commit.ts";
import { correctCard } from "./correct.ts";
import { checkedAnswers, newCard } from "./intake.ts";
import { mayAnswerFor } from "./permission.ts";
import type { Filed, Ports, Sender } from "./ports.ts";
import { reckon } from "./reckon.ts";
import { cardIdOf, isOpen, type Request } from "./request.ts";
import { actionOf } from "./scripts.ts";
import { decideOffer, undoCard } from "./undo.ts";

export interface Envelope {
  id: string;
  request: Request;
  sender: Sender;
  audience: Audience;
}

/** Work that goes on once the 3D dice have stopped. The queue is free meanwhile. */
type Later = (() => Promise<void>) | undefined;

const REMEMBERED_REQUESTS = 8;

/** The writer's work. Everything passes through one queue, so each step is planned on what the last one left. */
export class Desk {
  readonly #ports: Ports;
  #tail: Promise<unknown> = Promise.resolve();
  #jobs = 0;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  get isBusy(): boolean {
    return this.#jobs > 0;
  }

  queue<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#jobs += 1;
    const done = this.#tail.then(job).finally(() => {
      this.#jobs -= 1;
    });
    this.#tail = done.catch(() => undefined);
    return done;
  }

  async take(envelope: Envelope): Promise<void> {
    await (await this.queue(() => this.#handle(envelope)))?.();
  }

  /** Takes a card as far as it goes: after an interruption, a deleted token or the end of a turn. */
  async nudge(id: string, impulse: Impulse = {}): Promise<void> {
    const later = await this.queue(async () => {
      const filed = await this.#settled(id);
      return filed?.card.state === "waiting" ? this.#proceed(filed, impulse) : undefined;
    });
    await later?.();
  }

  /** The card, once any writes that were left pending have been made. */
  async #settled(id: string): Promise<Filed | undefined> {
    const filed = this.#ports.cards.get(id);
    if (!filed) return undefined;
    if (filed.card.format > CARD_FORMAT) throw new Refusal(text("refusal.newerCard"));
    if (filed.card.pending) await finish(this.#ports, filed, filed.card.pending);
    return this.#ports.cards.get(id);
  }

  async #proceed(filed: Filed, impulse: Impulse): Promise<Later> {
    const work = startWork(this.#ports, filed);
    await advance(work, impulse);
    const corrected = filed.card.runs.findIndex((run, index) => run.former && !work.card.runs[index]?.former);
    if (corrected >= 0) await reckon(work, corrected);
    const { id, card, audience, draft } = work;
    const rolled = withDiceOf(filed.card, card);
    const show = work.dice.show();
    if (show && !impulse.hurried) {
      recordNames({ card: rolled, draft });
      await this.#ports.cards.save({ id, card: rolled, audience });
      return () => show(audience).then(() => this.nudge(id));
    }
    const isUntold = card.runs.every(({ headline, question }) => !headline && !question) && !this.#ports.cards.get(id);
    if (isUntold && actionOf(draft.ruleSet, card.event.action).quiet)
      await this.#ports.write(card.event.scene, draft.writes(), id);
    else await commit(work, { ...rolled, state: "rolledBack" });
    return undefined;
  }

  async #handle({ id, request, sender, audience }: Envelope): Promise<Later> {
    if (!isTree(request)) throw new Refusal(text("refusal.malformed", { field: { plain: "request" } }));
    const cardId = cardIdOf(id, request);
    const filed = await this.#settled(cardId);
    if (!isOpen(id, request, filed?.card)) return undefined;
    if (request.kind === "declare")
      return this.#proceed({ id: cardId, card: newCard(this.#ports, request, sender), audience }, {});
    if (!filed) return undefined;
    const { card } = filed;
    if (request.kind === "answer") {
      const question = card.runs[request.run]?.question;
      if (!question || !mayAnswerFor(sender, card.event.scene, question)) throw new Refusal(text("refusal.notYours"));
      return this.#proceed(filed, { given: { run: request.run, answers: checkedAnswers(question, request.answers) } });
    }
    if (!sender.isGM) throw new Refusal(text("refusal.gmOnly"));
    const taken: Card = { ...card, notice: undefined, taken: [...card.taken, id].slice(-REMEMBERED_REQUESTS) };
    if (request.kind === "retry") return this.#proceed({ ...filed, card: { ...taken, state: "waiting" } }, {});
    const work = startWork(this.#ports, { ...filed, card: taken });
    await amend(work, request);
    await commit(work, taken);
    return undefined;
  }
}

async function amend(work: Work, request: Request): Promise<void> {
  if (request.kind === "undo") await undoCard(work);
  else if (request.kind === "correct") await correctCard(work, request.run, request.rulings);
  else if (request.kind === "decide") await decideOffer(work, request.offer, request.accept === true);
}
