// What follows when cards are undone or corrected out of their order, so that the scene is one that the rules allow.
import { distanceBetween } from "../../board/distance.ts";
import { seatPosition } from "../../board/landing.ts";
import { depthOf, has, isHelpless, POSTURES } from "../../rules/core/creature.ts";
import { Replay } from "../../rules/core/replay.ts";
import { aftermath } from "../../rules/core/aftermath.ts";
import { legBearing } from "../../rules/legs/bearing.ts";
import { propose, type CardJob } from "../resolve/advance.ts";
import { type Change, changesOf, type Offer, type Run } from "../card/card.ts";
import { aspectOf, inverse, merged } from "../plan/change.ts";
import type { Draft } from "../plan/draft.ts";
import { drive } from "../resolve/drive.ts";
import { noteAmendment } from "../history.ts";
import { overlapping, planAll, stepAside } from "../plan/plan.ts";
import { conflictsOver } from "../reverse.ts";

const SPARED = "offer.spared";

/** Nobody rises who is helpless, or further than his legs bear. */
function holdDown(draft: Draft, change: Change): void {
  const creature = draft.creature(change.who);
  if (change.kind !== "posture" || !creature || creature.saddle) return;
  const due = depthOf(isHelpless(creature) ? "prone" : legBearing(creature).posture);
  // One who is about to fall further falls from where he has risen to, so that Undo of that fall brings him back there.
  if (due > depthOf(change.from) && !draft.ruleSet.guest) return;
  const least = Math.min(due, depthOf(change.from));
  if (depthOf(creature.posture) < least) draft.apply({ ...change, to: POSTURES[least] ?? "prone" });
}

/** Whoever comes back to a place that is taken gets the nearest one. One who comes back to life is stepped off. */
function makeRoom(draft: Draft, change: Change): Change[] {
  const { who, kind, from } = change;
  if (kind === "position" ? change.crowded : kind !== "saddle" && !(kind === "condition" && from)) return [];
  const onTop = aspectOf(change) === "dead" ? overlapping(draft, who) : [];
  return [...onTop, who].flatMap((id) => stepAside(draft, id).flatMap((step) => draft.apply(step)));
}

function reseat(draft: Draft, change: Change): Change[] {
  const creature = draft.creature(change.who);
  if (!creature || (change.kind !== "position" && change.kind !== "saddle")) return [];
  const [rider, mount] = creature.saddle ? [creature.id, creature.saddle.mount] : [creature.rider, creature.id];
  if (rider === undefined) return [];
  if (!draft.position(mount)) return draft.apply({ kind: "saddle", who: rider, from: null, to: null });
  if (distanceBetween(draft.board, rider, mount).cells === 0) return [];
  const to = seatPosition(draft.board, rider, mount);
  return draft.apply({ kind: "position", who: rider, from: to, to });
}

export function spares({ text, changes }: Offer, who: string): boolean {
  return text.key === SPARED && changes.some((change) => change.who === who);
}

/**
 * Wounds may now put a creature out, which follows at once. If they no longer do, the statuses are given back for the
 * GM to clear, because a last blow's damage beyond the end of the track is not stored.
 */
function takeToll({ card, draft, rules: { ruleSet } }: CardJob, play: Replay): Change[] {
  const spared: Change[] = [];
  for (const who of new Set(draft.writes().flatMap((change) => (change.kind === "data" ? change.who : [])))) {
    const [was, is] = [draft.reader.creature(who, ruleSet), draft.creature(who)];
    if (!was || !is) continue;
    const [before, now] = [was, is].map(({ stats }) => ruleSet.incapacity?.(stats));
    if (now && (now !== before || isHelpless(was)) && !has(is, now) && !has(is, "dead"))
      play.cause({ kind: "condition", who, condition: now, active: true });
    if (now) card.offers = card.offers?.filter((offer) => !spares(offer, who));
    if (now || !before) continue;
    for (const condition of is.conditions.filter((each) => each === before || each === "dead"))
      spared.push({ kind: "condition", who, condition, from: true, to: false });
  }
  return spared;
}

/** Plays what follows in every rule set for these creatures and those that `play` has touched, without asking. */
export async function followOn({ draft, rules, dice }: CardJob, play: Replay, also: string[] = []): Promise<Change[]> {
  await drive(play, aftermath(play, rules.ruleSet, also), { dice, waitsFor: () => false });
  return planAll(draft, play.consequences).changes;
}

/** Puts more changes down to a run that is settled. */
export function addTo(run: Run, changes: Change[]): void {
  (run.former ?? run).changes = merged([...changesOf(run), ...changes]);
}

/** What comes of it is put down to the run at `index`, so that Undo takes it back too. */
export async function enforceInvariants(work: CardJob, index: number): Promise<void> {
  const { card, draft, rules, ports } = work;
  for (const change of draft.writes()) holdDown(draft, change);
  const steps = draft.writes().flatMap((change) => makeRoom(draft, change));
  const changes = [...steps, ...draft.writes().flatMap((change) => reseat(draft, change))];
  const play = new Replay({ event: card.event, house: rules.house, surroundings: draft });
  propose(card, index, conflictsOver(takeToll(work, play), SPARED), ports.nextOrder());
  const touched = draft.writes().map(({ who }) => who);
  changes.push(...(await followOn(work, play, touched)));
  const run = card.runs[index];
  // An undone card records nothing more, so the way back from a step aside is left as a question.
  if (card.state === "undone")
    return propose(card, index, conflictsOver(steps.map(inverse), "offer.steppedAside"), ports.nextOrder());
  if (!run?.settled) return;
  addTo(run, changes);
  run.notes.push(...play.notes);
  for (const [other, stored] of ports.cards.get(work.id)?.card.runs.entries() ?? []) {
    const amended = card.runs[other];
    if (amended && (stored.changes ?? stored.former)) noteAmendment(work, amended, changesOf(stored));
  }
}
