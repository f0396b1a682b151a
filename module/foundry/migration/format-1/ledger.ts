// The ledgers that the cards of format 1 stand for.
import { applyOperation, type Consequence, isMovement, type Operation } from "../../../rules/engine/consequence.ts";
import type { Place, State } from "../../../rules/engine/creature.ts";
import { sourceOf } from "../../../flow/card/card.ts";
import { changesOf, type OldCard, type OldChange } from "./card.ts";
import { type Change, consequencesFor, inverse } from "../../../flow/plan/change.ts";
import {
  amend,
  compact,
  type FoldRules,
  fold,
  type Ledger,
  type Step,
  samePlace,
} from "../../../flow/ledger/ledger.ts";
import { reconcile } from "../../../flow/ledger/reconcile.ts";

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
    const { order = 0, rounds = {}, from } = run.settled ?? {};
    const { target: who } = run;
    // Where its target stood matters to a correction, even if it was not moved.
    const stood: Change[] = who && from ? [{ kind: "position", who, from, to: from }] : [];
    const all = [...changesOf(run), ...stood];
    return [...new Set(all.map((change) => change.who))].map((who) => {
      const changes = all.filter((change) => change.who === who);
      return { order, source: sourceOf(id, index), scene, ruleSet, who, changes, renewal: rounds[who] };
    });
  });
}

function operationsFor(changes: Change[], ruleSet: string): Operation[] {
  return consequencesFor(changes, ruleSet).flatMap(({ who: _who, ...action }: Consequence) =>
    isMovement(action) ? [] : action,
  );
}

function moveOf(changes: Change[], now: Place): Step["move"] {
  const position = changes.find((change) => change.kind === "position");
  const saddle = changes.find((change) => change.kind === "saddle");
  // A rider who was only carried has no place but his saddle.
  if (!saddle && (!position || now.saddle)) return undefined;
  const [from = now, to = now] = (["from", "to"] as const).map((end): Place => {
    const seat = saddle?.[end];
    return seat ? { saddle: seat } : { position: position ? { ...now.position, ...position[end] } : now.position };
  });
  return { from, to };
}

/** The creature as it was before these changes, by the values that they started from. */
function before(state: State, changes: Change[], ruleSet: string): State {
  const back = changes.toReversed().map((change) => ({ ...inverse(change), relative: false }));
  return operationsFor(back, ruleSet).reduce(applyOperation, state);
}

/** One actor's ledger, from the steps of its tokens. `now` is how they are found. */
export function seedLedger(
  steps: OldStep[],
  now: { state: State; renewal: string; placeOf(step: OldStep): Place },
  rules: FoldRules,
): Ledger | undefined {
  // Points of a round that is over are not given back.
  const current = steps
    .map((step) => ({
      ...step,
      changes: step.changes.filter(({ perRound }) => !perRound || (step.renewal ?? now.renewal) === now.renewal),
    }))
    .sort((a, b) => a.order - b.order);
  const first = before(
    now.state,
    current.flatMap(({ changes }) => changes),
    rules.id,
  );
  let ledger: Ledger | undefined;
  for (const [index, step] of current.entries()) {
    const { order, source, changes } = step;
    const token = `${step.scene}/${step.who}`;
    const folded = ledger && fold(ledger, rules);
    const nextSaddle = current
      .slice(index)
      .flatMap((each) => (each.who === step.who ? each.changes : []))
      .find((change) => change.kind === "saddle");
    const seat = nextSaddle ? nextSaddle.from : now.placeOf(step).saddle;
    const move = moveOf(changes, seat ? { saddle: seat } : { position: now.placeOf(step).position });
    const state = before(folded?.state ?? first, changes, rules.id);
    const place = move?.from ?? (seat ? { saddle: seat } : undefined);
    ledger = reconcile(ledger, { order, token, state, place }, rules);
    const isMove = move && !samePlace(move.from, move.to);
    ledger = amend(ledger, () => false, [
      { order, source, token, operations: operationsFor(changes, rules.id), move: isMove ? move : undefined },
    ]);
  }
  return ledger && compact(ledger, rules);
}
