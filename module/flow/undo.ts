import { has, isHelpless } from "../rules/core/creature.ts";
import { same } from "../rules/core/paths.ts";
import { about, Refusal, text } from "../rules/core/text.ts";
import { fell, settle } from "../rules/core/settle.ts";
import { Replay } from "../rules/core/replay.ts";
import { propose, type Work } from "./advance.ts";
import type { Change, Offer, Run } from "./card.ts";
import { merged } from "./changes.ts";
import { drive } from "./drive.ts";
import { historyOf } from "./history.ts";
import { planAll } from "./plan.ts";
import { conflictsOver, mend, reverse } from "./reverse.ts";

export function undoCard(work: Work): void {
  const { card, draft, ports } = work;
  const latestFirst = [...card.runs.entries()].sort(
    ([, a], [, b]) => (b.settled?.order ?? 0) - (a.settled?.order ?? 0),
  );
  card.offers = [];
  for (const [index, run] of latestFirst) {
    run.question = undefined;
    if (!run.changes?.length || !run.settled) continue;
    const { setSince, rebase } = historyOf(work, run);
    propose(card, index, reverse(draft, rebase(run.changes), run.settled, setSince), ports.nextOrder());
  }
  mend(draft);
  const didAnything = card.state === "applied" || card.runs.some(({ changes }) => changes?.length);
  Object.assign(card, didAnything ? { state: "undone" } : { state: "cancelled", notice: text("flow.cancelled") });
}

/** A mount that goes over takes its rider with it, and loses him at the bottom. */
async function sendOver(work: Work, { changes }: Offer, run: Run): Promise<void> {
  const { card, draft, rules } = work;
  const moves = changes.filter((change) => change.kind === "position");
  const [first, ...carried] = moves;
  if (!first) return;
  if (!same(draft.current(first), first.from)) throw new Refusal(about(first.who, "refusal.movedSince"));
  const stillRiding = carried.filter(({ who }) => draft.creature(who)?.saddle?.mount === first.who);
  const made = [first, ...stillRiding].flatMap((change) => draft.apply(change));
  const play = new Replay({ event: card.event, house: rules.house, surroundings: draft });
  fell(play, first.who);
  run.changes = merged([...(run.changes ?? []), ...made, ...(await followOn(work, play))]);
  run.results = [...(run.results ?? []), about(first.who, "result.over")];
  run.notes.push(...play.notes);
}

async function followOn({ draft, rules, dice }: Work, play: Replay): Promise<Change[]> {
  await drive(play, settle(play, rules.ruleSet), { dice, waitsFor: () => false });
  return planAll(draft, play.consequences).changes;
}

/**
 * Wounds that were changed out of their order may now put a creature out, which follows at once. If they no longer
 * do, the GM is asked, because a last blow's damage beyond the end of the track is not stored.
 */
export async function reckonWounds(work: Work, index: number): Promise<void> {
  const { card, draft, rules, ports } = work;
  const play = new Replay({ event: card.event, house: rules.house, surroundings: draft });
  const spared: Change[] = [];
  for (const who of new Set(draft.writes().flatMap((change) => (change.kind === "data" ? change.who : [])))) {
    const [was, is] = [draft.arena.creature(who, rules.ruleSet), draft.creature(who)];
    if (!was || !is) continue;
    const [before, now] = [was, is].map(({ stats }) => rules.ruleSet.toll?.(stats));
    if (now && (now !== before || isHelpless(was)) && !has(is, now) && !has(is, "dead"))
      play.cause({ kind: "condition", who, condition: now, active: true });
    if (!now && before && has(is, before))
      spared.push({ kind: "condition", who, condition: before, from: true, to: false });
  }
  propose(card, index, conflictsOver(spared, "offer.spared"), ports.nextOrder());
  const changes = await followOn(work, play);
  const run = card.runs[index];
  if (!run?.changes || card.state === "undone") return;
  run.changes = merged([...run.changes, ...changes]);
  run.notes.push(...play.notes);
}

export async function decideOffer(work: Work, id: unknown, accept: boolean): Promise<void> {
  const { card, draft } = work;
  const offer = card.offers?.find((candidate) => candidate.id === id);
  const run = offer && card.runs[offer.run];
  if (!offer || !run) return;
  card.offers = card.offers?.filter((other) => other !== offer);
  if (!accept) return;
  if (offer.kind === "ledge") return sendOver(work, offer, run);
  for (const change of offer.changes) draft.apply(change);
  mend(draft);
  if (card.state !== "undone" && run.changes) run.changes = merged([...run.changes, ...draft.writes()]);
}
