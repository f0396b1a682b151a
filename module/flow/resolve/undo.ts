import { Refusal, text } from "../../rules/engine/text.ts";
import { isOfCard, ordersOf } from "../card/card.ts";
import { presentId } from "../card/cast.ts";
import { whatItDid } from "../card/told.ts";
import { BY_HAND } from "../ledger/ledger.ts";
import { isPlaceChange } from "../plan/change.ts";
import { netTrips } from "../plan/trips.ts";
import { enforceInvariants } from "./invariants.ts";
import type { CardJob } from "./job.ts";
import { playNow } from "./record.ts";
import { takeBackOrOffer } from "./take-back.ts";

/** A creature whose ledger no longer holds what the card did: it is too long ago, or the actor has been replaced. */
export function beyondHistory({ id, card, draft }: Pick<CardJob, "id" | "card" | "draft">): string | undefined {
  const { ledgers, reader } = draft;
  for (const run of card.runs) {
    const [first = Infinity] = ordersOf(run);
    const changed = run.changes?.filter((change) => !isPlaceChange(change)).map(({ who }) => who) ?? [];
    const isHeld = (who: string): boolean =>
      !ledgers.hasForgotten(who, first) && ledgers.stepsOf(who).some(({ source }) => isOfCard(source, id));
    const lost = draft.open(changed.map((who) => presentId(card, reader, who))).find((who) => !isHeld(who));
    if (lost !== undefined) return lost;
  }
  return undefined;
}

/** Takes the card's steps out of every ledger, and its tokens back. */
export async function undoCard(job: CardJob): Promise<void> {
  const { id, card, draft, ports } = job;
  const lost = beyondHistory(job);
  if (lost !== undefined) {
    const sentences = whatItDid(card, (path) => ports.labelOf(path));
    throw new Refusal(text("refusal.beyondHistory", { name: { token: lost }, changes: { sentences } }));
  }
  const tokens = draft.open(Object.keys(card.names).map((who) => presentId(card, draft.reader, who)));
  const before = draft.fork();
  const trips = [...netTrips(draft.tripsBy(id)).values()];
  draft.amend(tokens, ({ source }) => isOfCard(source, id));

  const { actor = "", reverts = [] } = card.event;
  const who = presentId(card, draft.reader, actor);
  await playNow(job, card.event, { source: BY_HAND }, function* (play) {
    if (reverts.length > 0 && play.exists(who)) play.cause(...reverts.map((operation) => ({ ...operation, who })));
  });

  // A correction may have taken a move away already. The button for that stays, or leads farther back.
  card.offers = card.offers?.filter(({ kind }) => kind === "putBack") ?? [];
  for (const run of card.runs) run.question = undefined;
  const didAnything = card.state === "applied" || card.runs.some((run) => run.changes?.length) || reverts.length > 0;
  Object.assign(card, didAnything ? { state: "undone" } : { state: "cancelled", notice: text("flow.cancelled") });
  takeBackOrOffer(job, 0, trips, () => "offer.changedSince");
  await enforceInvariants(job, 0, before);
}
