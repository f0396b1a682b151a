import { cardIn } from "../card/card.ts";
import { type Creature, type State, stateOf } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { fold, type RulesById, snapshotsOf, steadily } from "../ledger/fold.ts";
import { type Amendment, amend, amendmentBetween, type Ledger, type Step, stateIn } from "../ledger/ledger.ts";
import { reconcile } from "../ledger/reconcile.ts";
import type { SceneReader } from "../ports.ts";
import { type Change, merged, stateChanges } from "./change.ts";

/** A step as a script makes it: for a token, under the draft's rule set. */
export type TokenStep = Omit<Step, "ruleSet"> & { who: string };

/** A creature before the first step of one card, and after its last. */
export interface Span {
  ruleSet: string;
  before: State;
  after: State;
  heals: boolean;
}

interface Open {
  /** The first of its actor's tokens that was opened. */
  who: string;
  /** As it was opened, with the edits by hand that were found then. */
  found: Ledger;
  ledger: Ledger;
  now: State;
  /** Those edits are to be stored even if nothing else is. */
  keepsEdits?: boolean;
}

/** Working copies of the ledgers of one scene's creatures. */
export class Ledgers {
  readonly #reader: SceneReader;
  readonly #ruleSet: string;
  #rules: RulesById;
  /** By actor. */
  #open = new Map<string, Open>();
  #tokens = new Set<string>();

  constructor(reader: SceneReader, ruleSet: string) {
    this.#reader = reader;
    this.#ruleSet = ruleSet;
    this.#rules = steadily((id) => reader.rules(id));
  }

  fork(): Ledgers {
    const copy = new Ledgers(this.#reader, this.#ruleSet);
    [copy.#open, copy.#tokens, copy.#rules] = [new Map(this.#open), new Set(this.#tokens), this.#rules];
    return copy;
  }

  get tokens(): string[] {
    return [...this.#tokens];
  }

  /** The latest order in any of them. */
  get lastOrder(): number {
    return Math.max(0, ...[...this.#open.values()].map(({ ledger }) => ledger.steps.at(-1)?.order ?? ledger.since));
  }

  #keyOf(who: string): string {
    return this.#reader.actorKey(who) ?? who;
  }

  #of(who: string): Open | undefined {
    return this.#open.get(this.#keyOf(who));
  }

  #allOf(tokens: string[]): Set<Open> {
    return new Set(tokens.flatMap((who) => this.#of(who) ?? []));
  }

  #set(open: Omit<Open, "ledger" | "now">, ledger: Ledger): void {
    this.#open.set(this.#keyOf(open.who), { ...open, ledger, now: stateIn(fold(ledger, this.#rules), this.#ruleSet) });
  }

  /** Brings a creature's ledger up to how it is found, which must come before any step for it. */
  open(creature: Creature, order: number): void {
    const who = creature.id;
    this.#tokens.add(who);
    if (this.#of(who)) return;
    const sighting = {
      order,
      ruleSet: this.#ruleSet,
      state: stateOf(creature),
      mounted: creature.saddle && (true as const),
    };
    const found = reconcile(this.#reader.ledger(who), sighting, this.#rules);
    this.#set({ who, found }, found);
  }

  /** Has the edits by hand stored now, so that a step which a correction adds here comes after them. */
  keepEdits(who: string): void {
    const [open, stored] = [this.#of(who), this.#reader.ledger(who)];
    if (open && stored && open.found.steps.length > stored.steps.length)
      this.#open.set(this.#keyOf(who), { ...open, keepsEdits: true });
  }

  stateOf(who: string): State | undefined {
    return this.#of(who)?.now;
  }

  stepsOf(who: string): Step[] {
    return this.#of(who)?.ledger.steps ?? [];
  }

  /** Whether steps of this order have been folded away. */
  hasForgotten(who: string, order: number): boolean {
    return order <= (this.#of(who)?.ledger.since ?? 0);
  }

  /** In the ledgers of these tokens, which must be open, puts `added` in place of the steps that `isReplaced` picks. */
  amend(tokens: string[], isReplaced: (step: Step) => boolean, added: TokenStep[]): void {
    for (const open of this.#allOf(tokens)) {
      const own = added.flatMap(({ who, ...step }) =>
        this.#of(who) === open ? { ruleSet: this.#ruleSet, ...step } : [],
      );
      const ledger = amend(open.ledger, isReplaced, own);
      if (ledger !== open.ledger) this.#set(open, ledger);
    }
  }

  /** Drops all that came after this point in the order. */
  rewind(order: number): void {
    for (const open of this.#open.values()) {
      const { steps } = open.ledger;
      const count = steps.findLastIndex((step) => step.order <= order) + 1;
      if (count < steps.length) this.#set(open, { ...open.ledger, steps: steps.slice(0, count) });
    }
  }

  /** The picked steps, each with the creature before and after it. */
  #history(ledger: Ledger, isPicked: (step: Step) => boolean): { step: Step; before: State; after: State }[] {
    const snapshots = snapshotsOf(ledger, this.#rules);
    return ledger.steps.filter(isPicked).map((step) => {
      const index = ledger.steps.lastIndexOf(step);
      const stateAt = (at: number): State => stateIn(snapshots[at] ?? ledger.base, step.ruleSet);
      return { step, before: stateAt(index), after: stateAt(index + 1) };
    });
  }

  /** What the steps of this source changed of these tokens, each at its own time. */
  changesBy(tokens: string[], source: string): Change[] {
    const changes: Change[] = [];
    for (const open of this.#allOf(tokens)) {
      const who = tokens.find((each) => this.#of(each) === open) ?? open.who;
      for (const { step, before, after } of this.#history(open.ledger, (each) => each.source === source))
        changes.push(...stateChanges(who, before, after, step.ruleSet));
    }
    return merged(changes);
  }

  #spansIn(ledger: Ledger): Map<string, Span> {
    const spans = new Map<string, Span>();
    for (const { step, before, after } of this.#history(ledger, ({ source }) => !!cardIn(source))) {
      const [card = "", heals] = [cardIn(step.source), step.operations.some(({ kind }) => kind === "intent")];
      spans.set(card, { ruleSet: step.ruleSet, before: spans.get(card)?.before ?? before, after, heals });
    }
    return spans;
  }

  /** The cards that now find or leave a creature otherwise than when its ledger was opened. */
  shifted(): { who: string; card: string; was: Span; is: Span }[] {
    return [...this.#open.values()].flatMap(({ who, found, ledger }) => {
      const earlier = found === ledger ? undefined : this.#spansIn(found);
      return [...(earlier ? this.#spansIn(ledger) : [])].flatMap(([card, is]) => {
        const was = earlier?.get(card);
        return was && !isEqual(was, is) ? { who, card, was, is } : [];
      });
    });
  }

  /** What has been done to each since it was opened. */
  amendments(): (Amendment & { who: string })[] {
    return [...this.#open.values()].flatMap(({ who, found, ledger, keepsEdits }) => {
      const { add, remove } = amendmentBetween(found.steps, ledger.steps);
      return keepsEdits || add.length + remove.length > 0 ? { who, add, remove } : [];
    });
  }
}
