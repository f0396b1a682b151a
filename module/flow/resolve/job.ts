import type { Rules } from "../../rules/engine/rule-set.ts";
import type { Consequence } from "../../rules/engine/consequence.ts";
import { has } from "../../rules/engine/creature.ts";
import { clone } from "../../rules/util/paths.ts";
import { about, Refusal, text } from "../../rules/engine/text.ts";
import { type Offer, isUndone, partOf } from "../card/card.ts";
import { BY_HAND } from "../ledger/ledger.ts";
import { Draft } from "../plan/draft.ts";
import type { Dice, Ports, StoredCard } from "../ports.ts";

/** What every piece of the writer's work has to hand. */
export interface Job {
  ports: Pick<Ports, "nextOrder">;
  rules: Rules;
  draft: Draft;
  dice: Dice;
}

/** One step of work on one card. `card` is a copy, and is changed in place. */
export interface CardJob extends Job, StoredCard {
  ports: Ports;
}

export function startJob(ports: Ports, stored: StoredCard, scene = stored.card.event.scene): CardJob {
  const { event, trips } = stored.card;
  const rules = ports.rules(event.ruleSet);
  const reader = ports.reader(scene);
  if (!rules) throw new Refusal(text("refusal.unknownRuleSet"));
  if (!reader) throw new Refusal(text("refusal.sceneGone"));
  const draft = new Draft(reader, rules, event.origin, ports.nextOrder(trips?.at(-1)?.order), trips);
  return { ...stored, card: clone(stored.card), ports, rules, draft, dice: ports.dice(stored.id) };
}

export function addOffer({ card, ports }: CardJob, offer: Omit<Offer, "id">): void {
  card.offers = [...(card.offers ?? []), { ...offer, id: `${ports.nextOrder()}` }];
}

export function dropOffers({ card }: CardJob, isDropped: (offer: Offer) => boolean): void {
  card.offers = card.offers?.filter((offer) => !isDropped(offer));
}

/** Asks the GM whether one who is dead of wounds that he no longer has is to live. */
export function offerWaking(job: CardJob, run: number, who: string): void {
  const creature = job.draft.creature(who);
  if (!creature || !has(creature, "dead") || job.rules.ruleSet.incapacity?.(creature, job.rules.house)) return;
  const consequences = (["dead", "unconscious"] as const)
    .filter((condition) => has(creature, condition))
    .map((condition): Consequence => ({ kind: "condition", who, condition, active: false }));
  dropOffers(job, (offer) => offer.kind === "wake" && offer.who === who);
  addOffer(job, { kind: "wake", run, who, text: about(who, "offer.spared"), consequences });
}

/** What the card's further steps are put down to. Once it is undone nothing takes them back, so they count as the GM's own. */
export function sourceFor({ id, card }: CardJob, part: "aftermath" | Offer["kind"]): string {
  return isUndone(card) ? BY_HAND : partOf(id, part);
}
