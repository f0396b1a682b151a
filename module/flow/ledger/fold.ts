// What a ledger's steps add up to.
import { applyOperation, type Intent, isMovement, type Operation } from "../../rules/engine/consequence.ts";
import { type Creature, has, type State, withCondition } from "../../rules/engine/creature.ts";
import { Replay } from "../../rules/engine/replay.ts";
import { MOMENTS, type Rules } from "../../rules/engine/rule-set.ts";
import { heldDown } from "../../rules/mechanics/rising.ts";
import { isEqual, isPlainObject, valueAt, withValueAt } from "../../rules/util/paths.ts";
import { cardIn } from "../card/card.ts";
import { BY_HAND, type Ledger, type Snapshot, type Step, stateIn, withState } from "./ledger.ts";

/** Gives nothing for a rule set that is no longer installed. */
export type RulesById = (id: string) => Rules | undefined;

/** What an intent comes to for the creature as it is at that point. Nobody else is there. */
function operationsFor(state: State, { name, amount, house }: Intent, rules: Rules): Operation[] {
  const self: Creature = { ...state, id: "self", side: 0, round: 0, nextTurn: 1, gear: {} };
  const play = new Replay({
    event: { ruleSet: rules.ruleSet.id, action: name, scene: "", actor: self.id, targets: [self.id], inputs: {} },
    house: house ? { ...rules.house, ...house } : rules.house,
    surroundings: {
      creature: (id) => (id === self.id ? self : undefined),
      neighbours: () => [],
      distance: () => ({ cells: 0, metres: 0 }),
      ledgeBehind: () => false,
    },
  });
  rules.ruleSet.intents?.[name]?.(play, self.id, amount);
  return play.consequences.flatMap(({ who, ...action }) => (who !== self.id || isMovement(action) ? [] : action));
}

/** Each number stops at the ceiling that it has at this point. */
function applied(state: State, operation: Operation, rules: Rules | undefined): State {
  if (operation.kind === "intent") {
    const operations = rules?.ruleSet.intents?.[operation.name] ? operationsFor(state, operation, rules) : [];
    return operations.reduce((each, next) => applied(each, next, rules), state);
  }
  const max = operation.kind === "adjust" ? { max: rules?.ruleSet.ceiling?.(state.stats, operation.path) } : {};
  return applyOperation(state, { ...operation, ...max });
}

function numberPaths(value: unknown, path: string): string[] {
  if (isPlainObject(value)) return Object.entries(value).flatMap(([key, each]) => numberPaths(each, `${path}.${key}`));
  return typeof value === "number" ? [path] : [];
}

/** A ceiling that has come down takes its number with it. Only edits and effects move one. */
function underCeilings(before: State, after: State, { ruleSet: { ceiling } }: Rules): State {
  return numberPaths(after.stats, "stats").reduce((state, path) => {
    const [was = Infinity, is = Infinity] = [before, state].map(({ stats }) => ceiling?.(stats, path));
    return is < was && Number(valueAt(state, path)) > is ? withValueAt(state, path, Math.max(0, is)) : state;
  }, after);
}

function* momentsIn({ from, to }: NonNullable<Step["turns"]>): Generator<Operation> {
  for (let round = Math.min(...Object.values(from)) + 1; round <= Math.max(...Object.values(to)); round += 1) {
    for (const name of MOMENTS.filter((moment) => from[moment] < round && round <= to[moment])) {
      yield { kind: "intent", name, amount: round };
      if (name === "turnEnd") yield { kind: "expire", round };
    }
  }
}

/** Wounds that have added up put a creature out, and nobody is left higher than his wounds allow. */
function enforced(before: State, after: State, step: Step, { ruleSet, house }: Rules): State {
  const [was, is] = [before, after].map((state) => ruleSet.incapacity?.(state, house));
  const out = is && is !== was && !has(after, "dead") ? withCondition(after, is, true) : after;
  // A turn or an edit may date from after a fall that has been undone. It is not what takes a lame rider out of the saddle.
  const isIncidental = !cardIn(step.source) && (!!step.turns || step.operations.length > 0);
  const saddle = step.mounted || (isIncidental && heldDown(before, ruleSet) !== before);
  const { posture } = heldDown({ ...out, saddle }, ruleSet);
  return posture === out.posture ? out : { ...out, posture };
}

const latestRules = new Map<string, Rules>();

/** The same object for as long as the house rules stay the same, so that results can be kept. */
export function steadily(rulesById: RulesById): RulesById {
  const read = new Map<string, Rules | undefined>();
  return (id) => {
    if (read.has(id)) return read.get(id);
    const [rules, latest] = [rulesById(id), latestRules.get(id)];
    if (rules && !(latest?.ruleSet === rules.ruleSet && isEqual(latest.house, rules.house)))
      latestRules.set(id, { ruleSet: rules.ruleSet, house: { ...rules.house } });
    return read.set(id, rules && latestRules.get(id)).get(id);
  };
}

export function applyStep(before: Snapshot, step: Step, rulesById: RulesById): Snapshot {
  const rules = rulesById(step.ruleSet);
  const state = stateIn(before, step.ruleSet);
  const operations = step.turns ? [...momentsIn(step.turns), ...step.operations] : step.operations;
  const changed = operations.reduce((each, operation) => applied(each, operation, rules), state);
  const reached = rules && step.source === BY_HAND && !step.exact ? underCeilings(state, changed, rules) : changed;
  return withState(before, step.ruleSet, step.exact || !rules ? reached : enforced(state, reached, step, rules));
}

/** By base. A whole fight is folded many times for each blow, and nearly always with the same beginning. */
const lastFolds = new WeakMap<Snapshot, { steps: Step[]; rules: unknown[]; snapshots: Snapshot[] }>();

/** The creature before each step, and after the last. There may be more, which are of no use. */
export function snapshotsOf({ base, steps }: Ledger, rulesById: RulesById): Snapshot[] {
  const [last, rules] = [lastFolds.get(base), Object.keys(base.stats).map(rulesById)];
  const known = last?.rules.every((each, index) => each === rules[index]) ? last : { steps: [], snapshots: [base] };
  let same = 0;
  while (same < steps.length && steps[same] === known.steps[same]) same += 1;
  if (same === steps.length) return known.snapshots;
  const snapshots = known.snapshots.slice(0, same + 1);
  for (const step of steps.slice(same)) snapshots.push(applyStep(snapshots.at(-1) ?? base, step, rulesById));
  lastFolds.set(base, { steps, rules, snapshots });
  return snapshots;
}

export function fold(ledger: Ledger, rulesById: RulesById): Snapshot {
  return snapshotsOf(ledger, rulesById)[ledger.steps.length] ?? ledger.base;
}

/** The ledger with its oldest steps in its base. What it folds to stays the same. */
export function withoutOldest(ledger: Ledger, count: number, rulesById: RulesById): Ledger {
  const old = ledger.steps.slice(0, count);
  const since = old.at(-1)?.order;
  return since === undefined
    ? ledger
    : { base: fold({ ...ledger, steps: old }, rulesById), since, steps: ledger.steps.slice(count) };
}
