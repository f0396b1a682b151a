// Healing, a status from the token HUD and a drag are not announced. They are found as the difference between a
// creature and its ledger, and become steps like any other.
import type { Operation } from "../../rules/engine/consequence.ts";
import { isHelpless, type Place, type State } from "../../rules/engine/creature.ts";
import { differences } from "../../rules/engine/differences.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { amend, applyStep, BY_HAND, type FoldRules, fold, type Ledger, type Step, samePlace } from "./ledger.ts";

export interface Sighting {
  order: number;
  token: string;
  state: State;
  /** Undefined for a creature that is on no map. */
  place: Place | undefined;
}

/** A token that has been dragged away and back again has not moved. */
function withoutDetour(ledger: Ledger, { token, place }: Sighting): Ledger {
  const moves = ledger.steps.filter((step) => step.move && step.token === token);
  const firstDrag = moves.findLastIndex(({ source }) => source !== BY_HAND) + 1;
  const placeBefore = (index: number): Place | undefined => moves[index - 1]?.move?.to ?? ledger.base.places[token];
  const start = moves.findIndex((_, index) => index >= firstDrag && samePlace(placeBefore(index), place));
  if (start < 0) return ledger;
  const detour = moves.slice(start);
  const steps = ledger.steps.map((step) => (detour.includes(step) ? { ...step, move: undefined } : step));
  return { ...ledger, steps: steps.filter((step) => step.source !== BY_HAND || step.move || step.operations.length) };
}

function tracking(stored: Ledger | undefined, { token, state, place }: Sighting): Ledger {
  const ledger = stored ?? { base: { state, places: {} }, since: 0, steps: [] };
  const { base } = ledger;
  if (!place || token in base.places) return ledger;
  return { ...ledger, base: { ...base, places: { ...base.places, [token]: place } } };
}

/** The ledger with whatever steps it needs in order to fold to the creature as it is found. */
export function reconcile(stored: Ledger | undefined, sighting: Sighting, rules: FoldRules): Ledger {
  const { order, token, state, place } = sighting;
  const ledger = withoutDetour(tracking(stored, sighting), sighting);
  const expected = fold(ledger, rules);
  const from = expected.places[token];
  const isBounded = (operation: Operation): number =>
    Number(operation.kind === "adjust" && rules.ceiling?.(state.stats, operation.path) !== undefined);
  // Numbers move by their difference, after their ceilings have, so that healing stops at whole once a wound is undone.
  const operations: Operation[] = differences(expected.state, state)
    .filter(({ kind }) => kind !== "posture")
    .sort((a, b) => isBounded(a) - isBounded(b));
  // The fold does not lay another system's helpless down, so the step has to say that he lies.
  if (rules.guest && isHelpless(state) && !isHelpless(expected.state) && state.posture === "prone")
    operations.push({ kind: "posture", posture: "prone" });
  const move = from && place && !samePlace(from, place) ? { from, to: place } : undefined;
  const edit: Step[] = operations.length > 0 || move ? [{ order, source: BY_HAND, token, operations, move }] : [];

  const reached = edit.reduce((snapshot, step) => applyStep(snapshot, step, rules), expected);
  const rest = differences(reached.state, state).map(
    (left): Operation =>
      left.kind === "adjust" ? { kind: "set", path: left.path, value: valueAt(state, left.path) } : left,
  );
  const exact: Step[] = rest.length > 0 ? [{ order, source: BY_HAND, token, operations: rest, exact: true }] : [];
  return amend(ledger, () => false, [...edit, ...exact]);
}

/** The ledger of a token that is known to have been elsewhere before its first step. */
export function backdated(ledger: Ledger, { order, token, place }: Omit<Sighting, "state">): Ledger {
  const { base, since, steps } = ledger;
  const to = base.places[token];
  const isKnown = order <= since || steps.some((step) => step.token === token && step.order <= order + 1);
  if (!place || !to || isKnown || samePlace(place, to)) return ledger;
  const drag: Step = { order: order + 1, source: BY_HAND, token, operations: [], move: { from: place, to } };
  return amend({ ...ledger, base: { ...base, places: { ...base.places, [token]: place } } }, () => false, [drag]);
}
