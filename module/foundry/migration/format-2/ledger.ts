// Version 0.2.0 kept a ledger for each rule set, with its tokens' places in it.
import { applyStep, type RulesById, withoutOldest } from "../../../flow/ledger/fold.ts";
import { BY_HAND, inOrder, type Ledger, type Step, stateIn, withState } from "../../../flow/ledger/ledger.ts";
import { applyOperation, type Operation } from "../../../rules/engine/consequence.ts";
import type { Place, State } from "../../../rules/engine/creature.ts";
import { WOUND_LEVELS } from "../../../rules/impact/types.ts";
import { isEqual } from "../../../rules/util/paths.ts";

export interface Step2 extends Pick<Step, "order" | "source" | "operations" | "exact"> {
  /** The ids of its scene and its token. */
  token: string;
  move?: { from: Place; to: Place };
}

export interface Ledger2 {
  base: { state: State; places: Record<string, Place> };
  since: number;
  steps: Step2[];
}

/** Else its first sighting would pass for an edit by hand, which wipes out the first aid of a card that is corrected. */
const NONE_AIDED = Object.fromEntries(WOUND_LEVELS.map((level) => [level, 0]));

/** A walk was known by a source of "move", its walker, its two ends and its id. */
function walkIn(source: string): Partial<Step> {
  const [kind, walker = "", start, end, id] = source.split(" ");
  if (kind !== "move" || id === undefined) return {};
  const [from, to] = [start, end].map((place = "") => ({ x: parseFloat(place), y: Number(place.split(",")[1]) }));
  return from && to ? { source: `walk ${id}`, walk: { walker, from, to } } : {};
}

/** A stored plan has to find its steps under the same ids as the ledger gives them. */
export function upgradeStep({ order, source, token, operations, exact }: Step2, ruleSet: string): Step {
  const id = `${order}-${source === BY_HAND ? Number(!!exact) : `t${token.split("/")[1]}`}`;
  return { id, order, source, ruleSet, operations, exact, ...walkIn(source) };
}

export function upgradeLedger({ base, since, steps }: Ledger2, ruleSet: string): Ledger {
  const places = { ...base.places };
  const upgraded = steps.flatMap((step) => {
    if (step.move) places[step.token] = step.move.to;
    const mounted = places[step.token]?.saddle && (true as const);
    return step.source === BY_HAND && step.operations.length === 0 ? [] : { ...upgradeStep(step, ruleSet), mounted };
  });
  const state =
    ruleSet === "impact" ? { ...base.state, stats: { aided: NONE_AIDED, ...base.state.stats } } : base.state;
  return { base: withState(undefined, ruleSet, state), since, steps: upgraded };
}

/** One ledger from those of several rule sets, each of which had the others' falls and injuries as edits by hand. */
export function joined(ledgers: Ledger[], rules: RulesById): Ledger | undefined {
  const since = Math.max(0, ...ledgers.map((each) => each.since));
  const start = ({ since: own, steps }: Ledger): number => (own === since ? (steps[0]?.order ?? Infinity) : Infinity);
  const cut = ledgers
    .toSorted((a, b) => start(a) - start(b) || 0)
    .map((each) => withoutOldest(each, since && each.steps.filter(({ order }) => order <= since).length, rules));
  if (!cut[0]) return undefined;
  const base = { ...cut[0].base, stats: Object.assign({}, ...cut.map((each) => each.base.stats)) };
  const ids = new Set<string>();
  let snapshot = base;
  const steps = cut
    .flatMap((each) => each.steps)
    .sort((a, b) => a.order - b.order)
    .map((old) => {
      const state = stateIn(snapshot, old.ruleSet);
      const isNews = (operation: Operation): boolean =>
        operation.kind === "adjust" || !isEqual(state, applyOperation(state, operation));
      const isMirror = cut.length > 1 && old.source === BY_HAND;
      const step = { ...old, operations: isMirror ? old.operations.filter(isNews) : old.operations };
      while (ids.has(step.id)) step.id += "x";
      ids.add(step.id);
      snapshot = applyStep(snapshot, step, rules);
      return step;
    });
  return { base, since, steps: inOrder(steps) };
}
