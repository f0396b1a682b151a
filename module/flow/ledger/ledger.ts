// A creature's ledger lists what has been done to it, and its state is the fold of that list. So taking a card's
// steps out gives what would have been without the card, and putting others in their place gives a correction.
import { applyOperation, type Operation } from "../../rules/engine/consequence.ts";
import { type Condition, has, type Place, type State, withCondition } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { heldDown } from "../../rules/mechanics/rising.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import type { HouseValues } from "../../rules/engine/house.ts";

/** Older steps are folded into the base, and Undo of their cards has to ask. */
export const MOST_STEPS = 80;

/** The source of whatever no card or turn accounts for. */
export const BY_HAND = "hand";

export interface Step {
  /** Its place in the order of all events. */
  order: number;
  /** What it is put down to, such as one run of a card. */
  source: string;
  /** Linked tokens share their actor's ledger, but each has a place of its own. */
  token: string;
  operations: Operation[];
  move?: { from: Place; to: Place; slides?: true };
  /** It records a state that the rules would not have left standing. */
  exact?: true;
}

export interface Snapshot {
  state: State;
  /** By token. */
  places: Record<string, Place>;
}

export interface Ledger {
  /** The creature before the first step. */
  base: Snapshot;
  /** The order of the last step that was folded into the base. */
  since: number;
  steps: Step[];
}

export interface FoldRules extends Pick<RuleSet, "id" | "ceiling" | "guest"> {
  incapacity(state: State): Condition | undefined;
}

export function foldRules({ ruleSet, house }: { ruleSet: RuleSet; house: HouseValues }): FoldRules {
  const { id, ceiling, guest } = ruleSet;
  return { id, ceiling, guest, incapacity: (state) => ruleSet.incapacity?.(state, house) };
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return isEqual([a?.saddle, a?.position], [b?.saddle, b?.position]);
}

/** A change of gait leaves a rider in his saddle. It does not put him there. */
export function isGait({ move }: Step): boolean {
  return !!move?.from.saddle && move.from.saddle.mount === move.to.saddle?.mount && !samePlace(move.from, move.to);
}

function bounded(state: State, operation: Operation, { ceiling }: FoldRules): State {
  const max = operation.kind === "adjust" ? { max: ceiling?.(state.stats, operation.path) } : {};
  return applyOperation(state, { ...operation, ...max });
}

/** Wounds that have added up put a creature out, and nobody is left higher than his wounds allow. */
function enforced(before: State, after: State, { saddle }: Place, rules: FoldRules): State {
  const [was, is] = [before, after].map((state) => rules.incapacity(state));
  const out = is && is !== was && !has(after, "dead") ? withCondition(after, is, true) : after;
  const { posture } = heldDown({ ...out, saddle }, rules);
  return posture === out.posture ? out : { ...out, posture };
}

/** Each number stops at the ceiling that it has at this point, and what follows from the result follows. */
export function applyStep({ state, places }: Snapshot, step: Step, rules: FoldRules): Snapshot {
  const after = step.operations.reduce((each, operation) => bounded(each, operation, rules), state);
  const isMoot = isGait(step) && places[step.token]?.saddle?.mount !== step.move?.to.saddle?.mount;
  const moved = step.move && !isMoot ? { ...places, [step.token]: step.move.to } : places;
  return { state: step.exact ? after : enforced(state, after, moved[step.token] ?? {}, rules), places: moved };
}

export function fold({ base, steps }: Ledger, rules: FoldRules): Snapshot {
  return steps.reduce((snapshot, step) => applyStep(snapshot, step, rules), base);
}

/** Takes out the steps that `isReplaced` picks, and puts the new ones in by their order. */
export function amend(ledger: Ledger, isReplaced: (step: Step) => boolean, added: Step[]): Ledger {
  if (isEqual(ledger.steps.filter(isReplaced), added)) return ledger;
  const kept = ledger.steps.filter((step) => !isReplaced(step));
  return { ...ledger, steps: [...kept, ...added].sort((a, b) => a.order - b.order || 0) };
}

/** Keeps the ledger within its length. What it folds to stays the same. */
export function compact(ledger: Ledger, rules: FoldRules): Ledger {
  const old = ledger.steps.slice(0, -MOST_STEPS);
  if (old.length === 0) return ledger;
  const steps = ledger.steps.slice(old.length);
  const { state, places } = fold({ ...ledger, steps: old }, rules);
  const inUse = Object.entries(places).filter(([token]) => steps.some((step) => step.token === token));
  return { base: { state, places: Object.fromEntries(inUse) }, since: old.at(-1)?.order ?? ledger.since, steps };
}
