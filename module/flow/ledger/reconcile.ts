// Healing and a status from the token HUD are not announced. They are found as the difference between a creature and
// its ledger, and become steps like any other.
import { applyOperation, type Operation } from "../../rules/engine/consequence.ts";
import { isHelpless, type State } from "../../rules/engine/creature.ts";
import { differences } from "../../rules/engine/differences.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { applyStep, fold, type RulesById } from "./fold.ts";
import { BY_HAND, type Ledger, type Snapshot, type Step, stateIn, withState } from "./ledger.ts";

export interface Sighting extends Pick<Step, "order" | "ruleSet" | "mounted"> {
  state: State;
}

/** The steps that lead from what was expected to what is found. */
export function editsBetween(before: Snapshot, { state, ...sighting }: Sighting, rulesById: RulesById): Step[] {
  const { ceiling, guest } = rulesById(sighting.ruleSet)?.ruleSet ?? {};
  const expected = stateIn(before, sighting.ruleSet);
  const isBounded = (operation: Operation): number =>
    Number(operation.kind === "adjust" && ceiling?.(state.stats, operation.path) !== undefined);
  const absolute = (operation: Operation): Operation =>
    operation.kind === "adjust"
      ? { kind: "set", path: operation.path, value: valueAt(state, operation.path) }
      : operation;
  const found = differences(expected, state);
  const reshaped = found.filter((operation) => !isBounded(operation)).reduce(applyOperation, expected);
  // The fold brings a number down with its ceiling, by however much that then takes.
  const hasFollowed = (operation: Operation): boolean =>
    operation.kind === "adjust" &&
    operation.by < 0 &&
    valueAt(state, operation.path) === ceiling?.(state.stats, operation.path) &&
    Number(ceiling?.(reshaped.stats, operation.path)) < Number(ceiling?.(expected.stats, operation.path));
  // Numbers move by their difference, after their ceilings have, so that healing stops at whole once a wound is undone.
  const operations: Operation[] = found
    .filter((operation) => operation.kind !== "posture" && !hasFollowed(operation))
    .sort((a, b) => isBounded(a) - isBounded(b))
    // Whoever empties a pool means it to be empty, whatever it would have held.
    .map((each) => (isBounded(each) && "path" in each && valueAt(state, each.path) === 0 ? absolute(each) : each));
  // The fold does not lay another system's helpless down, so the step has to say that he lies.
  if (guest && isHelpless(state) && !isHelpless(expected) && state.posture === "prone")
    operations.push({ kind: "posture", posture: "prone" });
  const byHand = { ...sighting, source: BY_HAND };
  const edit: Step[] = operations.length > 0 ? [{ ...byHand, id: `${sighting.order}-0`, operations }] : [];

  const reached = edit.reduce((snapshot, step) => applyStep(snapshot, step, rulesById), before);
  const rest = differences(stateIn(reached, sighting.ruleSet), state).map(absolute);
  return rest.length > 0 ? [...edit, { ...byHand, id: `${sighting.order}-1`, operations: rest, exact: true }] : edit;
}

/** The ledger with whatever it needs in order to fold to the creature as it is found. */
export function reconcile(stored: Ledger | undefined, sighting: Sighting, rulesById: RulesById): Ledger {
  const { ruleSet, state } = sighting;
  if (!stored) return { base: withState(undefined, ruleSet, state), since: 0, steps: [] };
  const { base, steps } = stored;
  const ledger =
    ruleSet in base.stats ? stored : { ...stored, base: { ...base, stats: { ...base.stats, [ruleSet]: state.stats } } };
  const order = Math.max(sighting.order, (steps.at(-1)?.order ?? stored.since) + 1);
  const edits = editsBetween(fold(ledger, rulesById), { ...sighting, order }, rulesById);
  return edits.length > 0 ? { ...ledger, steps: steps.concat(edits) } : ledger;
}
