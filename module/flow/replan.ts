// A correction of a run that later events have overtaken: only what it alters is changed, and the GM is asked where
// that would overwrite something.
import { type Consequence, project } from "../rules/core/consequence.ts";
import type { Creature } from "../rules/core/creature.ts";
import { isEqual } from "../rules/core/paths.ts";
import type { Replay } from "../rules/core/replay.ts";
import { roundFloat } from "../rules/core/round.ts";
import type { CardJob } from "./resolve/advance.ts";
import { Alteration, isPlace } from "./alteration.ts";
import type { Change, Former, Run, Settled } from "./card/card.ts";
import { inverse, isReal, isRelative, merged, owed, valueOf } from "./plan/change.ts";
import type { Draft } from "./plan/draft.ts";
import { historyOf, type SetSince } from "./history.ts";
import { changesFor, emptyPlan, type Plan, partnersOf } from "./plan/plan.ts";
import { conflictsOver, isSameRound, reverse } from "./reverse.ts";

/** What the new consequences are laid against. */
interface Hindsight {
  draft: Draft;
  settled: Settled;
  setSince: SetSince;
  alteration: Alteration;
  /** The run's former changes that were not taken back. */
  kept: Change[];
}

/** Points of a round that is over, and a status or numbness that would have worn off by now. */
function hasPassed({ draft, settled }: Hindsight, consequence: Consequence, play: Replay): boolean {
  const { who } = consequence;
  if ("perRound" in consequence && consequence.perRound) return !isSameRound(draft, who, settled);
  const key =
    consequence.kind === "set" ? consequence.path.split(".")[1] : "condition" in consequence && consequence.condition;
  const timer = play.consequences.findLast(
    (each) => each.who === who && "path" in each && each.path === `timers.${key}`,
  );
  if (timer?.kind !== "set" || typeof timer.value !== "number" || !play.remembered(who)?.round) return false;
  const round = draft.creature(who)?.round;
  return !round || timer.value < round;
}

/** A number moves by what the correction adds or takes off, so that what was healed or spent since still counts. */
function lessWhatIsMade({ alteration, kept }: Hindsight, consequence: Consequence, made: Change[]): Consequence {
  const isSameNumber = (change: Change): boolean => alteration.subjectOf(change) === alteration.subjectOf(consequence);
  const earlier = kept.find(isSameNumber);
  if (consequence.kind !== "adjust" || earlier?.kind !== "data" || made.some(isSameNumber)) return consequence;
  const back = Number(earlier.from) - Number(earlier.to);
  const by = consequence.by + back;
  const isHealedAlready = earlier.healed && by * back > 0 && Math.abs(by) > Math.abs(owed(earlier));
  return { ...consequence, by: roundFloat(isHealedAlready ? owed(earlier) : by) };
}

/** Damage that no longer fits on the track is not stored, but it can still kill. */
function deathBeyondTrack(draft: Draft, consequence: Consequence): Change[] {
  const creature = consequence.kind === "adjust" && consequence.track && draft.creature(consequence.who);
  if (!creature || draft.ruleSet.incapacity?.(project(creature, consequence).stats) !== "dead") return [];
  return [{ kind: "condition", who: creature.id, condition: "dead", from: false, to: true }];
}

/** Whether the change would overwrite something. `expected` is the creature as the script sees it at that point. */
function overwrites({ draft, setSince }: Hindsight, change: Change, expected: Creature | null): boolean {
  if (change.kind === "position" || isRelative(change) || !isReal(change) || !expected) return false;
  return setSince(change) || !isEqual(change.from, valueOf(expected, change, draft.ruleSet.id));
}

function dependsOnSeat(consequence: Consequence): boolean {
  if (consequence.kind === "condition")
    return consequence.active && ["astride", "pinned"].includes(consequence.condition);
  return consequence.kind === "posture" || isPlace(consequence);
}

/** Lays the altered consequences over the draft, and puts to the GM those that have been overtaken. */
function applyAltered(hindsight: Hindsight, { target }: Run, play: Replay): Plan {
  const { draft, settled, alteration } = hindsight;
  const { consequences } = play;
  const hasMoved = target !== undefined && !isEqual(draft.position(target), settled.from);
  const reseated = consequences.flatMap(({ who }) => {
    const [then, now] = [play.remembered(who), draft.creature(who)];
    return then && now && !isEqual(partnersOf(then), partnersOf(now)) ? who : [];
  });
  const plan = emptyPlan();
  const held: Change[] = [];
  for (const [index, consequence] of consequences.entries()) {
    if (!alteration.alters(consequence) || hasPassed(hindsight, consequence, play)) continue;
    const { who } = consequence;
    const then = play.remembered(who);
    const expected = then && consequences.slice(0, index).reduce(project, then);
    const due = lessWhatIsMade(hindsight, consequence, plan.changes);
    const trial = emptyPlan();
    const changes = [...changesFor(draft, due, trial), ...deathBeyondTrack(draft, due)];
    const isOvertaken =
      (consequence.kind === "push" && hasMoved) ||
      (dependsOnSeat(consequence) && reseated.includes(who)) ||
      (consequence.kind !== "adjust" && changes.some((change) => overwrites(hindsight, change, expected)));
    if (!isOvertaken) {
      plan.changes.push(...changes.flatMap((change) => draft.apply(change)));
      plan.results.push(...trial.results);
      plan.proposals.push(...trial.proposals);
    } else if (!isPlace(consequence) || !alteration.movesAsBefore(who))
      held.push(...changes.filter((change) => change.who === who && isReal(change)));
  }
  plan.proposals.push(...conflictsOver(held, "offer.overtaken"));
  return plan;
}

/** The run's open questions stand for as long as what they are about does. */
function dropStaleOffers({ card }: CardJob, run: Run, alteration: Alteration, revoked: Change[]): void {
  const isStale = (change: Change): boolean =>
    alteration.alters(change) || revoked.some((each) => alteration.subjectOf(each) === alteration.subjectOf(change));
  card.offers = card.offers?.filter(
    (offer) =>
      card.runs[offer.run] !== run || !(offer.kind === "ledge" ? alteration.altersPlaces : offer.changes.some(isStale)),
  );
}

/** Turns a run's former result into that of `play`, or takes it all back if there is none. */
export function replan(work: CardJob, run: Run, former: Former, play: Replay | undefined): Plan {
  const { card, draft } = work;
  const settled = run.settled ?? { order: 0, rounds: {} };
  const after = play?.consequences ?? [];
  const alteration = new Alteration(former, after, draft.ruleSet.id);
  const { setSince, rebase, rebased } = historyOf(work, run, card.runs);
  const kept = former.changes
    .filter((change) => !alteration.revokes(change))
    .map((change) => (isRelative(change) ? rebased(change) : change));
  const revoked = rebase(former.changes).filter((change) => alteration.revokes(change));
  dropStaleOffers(work, run, alteration, revoked);

  const unhorsed = after.flatMap(({ kind, who }) => (kind === "dismount" ? who : []));
  const left = reverse(draft, revoked, settled, setSince, unhorsed);
  // What could not be taken back is still this run's doing, for a later Undo.
  const standing = left.map(inverse);
  const plan = play ? applyAltered({ draft, settled, setSince, alteration, kept }, run, play) : emptyPlan();
  const asked = left.filter((change) => !isPlace(change) || !alteration.movesAsBefore(change.who));
  return {
    changes: merged([...kept, ...standing, ...plan.changes]),
    results: alteration.altersPlaces ? plan.results : (former.results ?? []),
    proposals: [...conflictsOver(asked, "offer.changedSince"), ...plan.proposals],
  };
}
