import { isPlainObject } from "../../rules/core/paths.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { advance, type AdvanceOptions, startJob, type CardJob, withDiceOf } from "../resolve/advance.ts";
import { type Audience, CARD_FORMAT, type Card } from "../card/card.ts";
import { commit, finish, recordNames } from "../plan/commit.ts";
import { correctCard } from "../resolve/correct.ts";
import { checkedAnswers, newCard } from "./validate.ts";
import { mayAnswerFor } from "./permission.ts";
import type { StoredCard, Ports, Sender } from "../ports.ts";
import { enforceInvariants } from "../ledger/invariants.ts";
import { cardIdOf, isOpen, type Request } from "./request.ts";
import { actionOf } from "../resolve/scripts.ts";
import { decideOffer, undoCard } from "../resolve/undo.ts";

export interface Envelope {
  id: string;
  request: Request;
  sender: Sender;
  audience: Audience;
}

/** CardJob that goes on once the 3D dice have stopped. The queue is free meanwhile. */
type Later = (() => Promise<void>) | undefined;

const REMEMBERED_REQUESTS = 8;

/** The writer's work. Everything passes through one queue, so each step is planned on what the last one left. */
export class RequestQueue {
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
  async resumeCard(id: string, options: AdvanceOptions = {}): Promise<void> {
    const later = await this.queue(async () => {
      const stored = await this.#settled(id);
      return stored?.card.state === "waiting" ? this.#proceed(stored, options) : undefined;
    });
    await later?.();
  }

  /** The card, once any writes that were left pending have been made. */
  async #settled(id: string): Promise<StoredCard | undefined> {
    const stored = this.#ports.cards.get(id);
    if (!stored) return undefined;
    if (stored.card.format > CARD_FORMAT) throw new Refusal(text("refusal.newerCard"));
    if (stored.card.pending) await finish(this.#ports, stored, stored.card.pending);
    return this.#ports.cards.get(id);
  }

  async #proceed(stored: StoredCard, options: AdvanceOptions): Promise<Later> {
    const work = startJob(this.#ports, stored);
    await advance(work, options);
    const corrected = stored.card.runs.findIndex((run, index) => run.former && !work.card.runs[index]?.former);
    if (corrected >= 0) await enforceInvariants(work, corrected);
    const { id, card, audience, draft } = work;
    const rolled = withDiceOf(stored.card, card);
    const show = work.dice.show();
    if (show && !options.turnEnded) {
      recordNames({ card: rolled, draft });
      await this.#ports.cards.save({ id, card: rolled, audience });
      return () => show(audience).then(() => this.resumeCard(id));
    }
    const isUntold = card.runs.every(({ headline, question }) => !headline && !question) && !this.#ports.cards.get(id);
    if (isUntold && actionOf(draft.ruleSet, card.event.action).quiet)
      await this.#ports.write(card.event.scene, draft.writes(), id);
    else await commit(work, { ...rolled, state: "rolledBack" });
    return undefined;
  }

  async #handle({ id, request, sender, audience }: Envelope): Promise<Later> {
    if (!isPlainObject(request)) throw new Refusal(text("refusal.malformed", { field: { plain: "request" } }));
    const cardId = cardIdOf(id, request);
    const stored = await this.#settled(cardId);
    if (!isOpen(id, request, stored?.card)) return undefined;
    if (request.kind === "declare")
      return this.#proceed({ id: cardId, card: newCard(this.#ports, request, sender), audience }, {});
    if (!stored) return undefined;
    const { card } = stored;
    if (request.kind === "answer") {
      const question = card.runs[request.run]?.question;
      if (!question || !mayAnswerFor(sender, card.event.scene, question)) throw new Refusal(text("refusal.notYours"));
      return this.#proceed(stored, { given: { run: request.run, answers: checkedAnswers(question, request.answers) } });
    }
    if (!sender.isGM) throw new Refusal(text("refusal.gmOnly"));
    const taken: Card = { ...card, notice: undefined, taken: [...card.taken, id].slice(-REMEMBERED_REQUESTS) };
    if (request.kind === "retry") return this.#proceed({ ...stored, card: { ...taken, state: "waiting" } }, {});
    const work = startJob(this.#ports, { ...stored, card: taken });
    await amend(work, request);
    await commit(work, taken);
    return undefined;
  }
}

async function amend(work: CardJob, request: Request): Promise<void> {
  if (request.kind === "undo") await undoCard(work);
  else if (request.kind === "correct") await correctCard(work, request.run, request.rulings);
  else if (request.kind === "decide") await decideOffer(work, request.offer, request.accept === true);
}
