// The ledgers that the cards of format 1 stand for.
import { partOf } from "../../../flow/card/card.ts";
import { applyStep, type RulesById } from "../../../flow/ledger/fold.ts";
import { type Ledger, type Step, stateIn, withState } from "../../../flow/ledger/ledger.ts";
import { editsBetween } from "../../../flow/ledger/reconcile.ts";
import { type Change, inverse, operationFor } from "../../../flow/plan/change.ts";
import { applyOperation, type Operation } from "../../../rules/engine/consequence.ts";
import type { State } from "../../../rules/engine/creature.ts";
import { changesOf, type OldCard, type OldChange } from "./card.ts";

/** What one run of an old card did to one token. */
export interface OldStep extends Pick<Step, "order" | "source"> {
  scene: string;
  ruleSet: string;
  who: string;
  changes: OldChange[];
  /** The renewal of its points that it was living on. */
  renewal?: string;
}

export function oldStepsOf(id: string, { event: { scene, ruleSet }, state, runs }: OldCard): OldStep[] {
  return (state === "undone" ? [] : runs).flatMap((run, index) => {
    const { order = 0, rounds = {} } = run.settled ?? {};
    const all = changesOf(run);
    return [...new Set(all.map((change) => change.who))].map((who) => {
      const changes = all.filter((change) => change.who === who);
      return { order, source: partOf(id, index), scene, ruleSet, who, changes, renewal: rounds[who] };
    });
  });
}

function operationsFor(changes: Change[], ruleSet: string): Operation[] {
  return changes.flatMap((change) => operationFor(change, ruleSet) ?? []);
}

/** The creature as it was before these changes, by the values that they started from. */
function before(state: State, changes: Change[], ruleSet: string): State {
  const back = changes.toReversed().map((change) => ({ ...inverse(change), relative: false }));
  return operationsFor(back, ruleSet).reduce(applyOperation, state);
}

/** Whether each step leaves its token in a saddle, worked back from how that is found. */
function mountedAfter(steps: OldStep[], isMountedNow: (step: OldStep) => boolean): boolean[] {
  const later = new Map<string, boolean>();
  const backwards = steps.toReversed().map((step) => {
    const seating = step.changes.find(({ kind }) => kind === "saddle");
    const isMounted = seating ? !!seating.to : (later.get(step.who) ?? isMountedNow(step));
    later.set(step.who, seating ? !!seating.from : isMounted);
    return isMounted;
  });
  return backwards.reverse();
}

/** One actor's ledger under one rule set, from the steps of its tokens. `now` is how they are found. */
export function seedLedger(
  old: OldStep[],
  now: { state: State; renewal: string; isMounted(step: OldStep): boolean },
  rules: RulesById,
): Ledger | undefined {
  // Points of a round that is over are not given back.
  const current = old
    .map((step) => ({
      ...step,
      changes: step.changes.filter(({ perRound }) => !perRound || (step.renewal ?? now.renewal) === now.renewal),
    }))
    .sort((a, b) => a.order - b.order);
  const ruleSet = current[0]?.ruleSet;
  if (ruleSet === undefined) return undefined;
  const all = current.flatMap(({ changes }) => changes);
  const base = withState(undefined, ruleSet, before(now.state, all, ruleSet));
  const [seats, steps] = [mountedAfter(current, now.isMounted), [] as Step[]];
  let snapshot = base;
  for (const [index, { order, source, who, changes }] of current.entries()) {
    const mounted = seats[index] || undefined;
    const state = before(stateIn(snapshot, ruleSet), changes, ruleSet);
    const own = {
      id: `${order}-t${who}`,
      order,
      source,
      ruleSet,
      operations: operationsFor(changes, ruleSet),
      mounted,
    };
    for (const step of [...editsBetween(snapshot, { order, ruleSet, state, mounted }, rules), own]) {
      steps.push(step);
      snapshot = applyStep(snapshot, step, rules);
    }
  }
  return { base, since: 0, steps };
}
