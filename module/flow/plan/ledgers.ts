import { type Place, stateOf } from "../../rules/engine/creature.ts";
import {
  amend,
  applyStep,
  compact,
  type FoldRules,
  fold,
  type Ledger,
  type Snapshot,
  type Step,
} from "../ledger/ledger.ts";
import { patchBetween } from "../ledger/patch.ts";
import { backdated, reconcile, type Sighting } from "../ledger/reconcile.ts";
import type { SceneReader } from "../ports.ts";
import { type Change, merged, placeChanges, stateChanges } from "./change.ts";

/** A step as the flow speaks of it: by its token's id on this scene. */
export type TokenStep = Omit<Step, "token"> & { who: string };

interface Open {
  /** The first of its actor's tokens that was opened. */
  who: string;
  stored: Ledger | undefined;
  /** The creature as it is stored. */
  found: Snapshot["state"];
  ledger: Ledger;
  now: Snapshot;
  isDirty: boolean;
}

/** Working copies of the ledgers of one scene's creatures. */
export class Ledgers {
  readonly #reader: SceneReader;
  readonly #rules: FoldRules;
  /** By actor. */
  #open = new Map<string, Open>();
  /** The actor of each token that is open. */
  #actors = new Map<string, string>();

  constructor(reader: SceneReader, rules: FoldRules) {
    this.#reader = reader;
    this.#rules = rules;
  }

  fork(): Ledgers {
    const copy = new Ledgers(this.#reader, this.#rules);
    [copy.#open, copy.#actors] = [new Map(this.#open), new Map(this.#actors)];
    return copy;
  }

  get tokens(): string[] {
    return [...this.#actors.keys()];
  }

  /** The latest order in any of them. */
  get lastOrder(): number {
    return Math.max(0, ...[...this.#open.values()].map(({ ledger }) => ledger.steps.at(-1)?.order ?? 0));
  }

  /** A duplicated scene has the same token ids. */
  #keyOf(who: string): string {
    return `${this.#reader.id}/${who}`;
  }

  #of(who: string): Open | undefined {
    return this.#open.get(this.#reader.actorKey(who) ?? who);
  }

  #set(open: Open, ledger: Ledger, isDirty: boolean): void {
    const now = ledger === open.ledger ? open.now : fold(ledger, this.#rules);
    this.#open.set(this.#reader.actorKey(open.who) ?? open.who, { ...open, ledger, now, isDirty });
  }

  isOpen(who: string): boolean {
    return this.#actors.has(who);
  }

  /** Brings a creature's ledger up to how it is found, which must come before any step for it. */
  open(who: string, { order, state, place }: Omit<Sighting, "token">): void {
    const shared = this.#of(who);
    const stored = shared ? shared.stored : this.#reader.ledger(who, this.#rules.id);
    const found = shared?.now.state ?? stateOf(state);
    const at = Math.max(order, stored?.steps.at(-1)?.order ?? 0);
    const ledger = reconcile(
      shared?.ledger ?? stored,
      { order: at, token: this.#keyOf(who), state: found, place },
      this.#rules,
    );
    const actor = this.#reader.actorKey(who) ?? who;
    this.#actors.set(who, actor);
    this.#open.set(actor, { who, stored, found, isDirty: false, ...shared, ledger, now: fold(ledger, this.#rules) });
  }

  /** Has the edits by hand stored now, so that they keep their place in the order. False if there is no ledger to store. */
  keep(who: string): boolean {
    const open = this.#of(who);
    if (!open?.isDirty && !(open?.stored && this.#keyOf(who) in open.stored.base.places)) return false;
    this.#set(open, open.ledger, true);
    return true;
  }

  /** Tells a ledger where its token was at a time before it began. */
  backdate(who: string, order: number, place: Place): void {
    const open = this.#of(who);
    if (open) this.#set(open, backdated(open.ledger, { order, token: this.#keyOf(who), place }), open.isDirty);
  }

  stateOf(who: string): Snapshot["state"] | undefined {
    return this.#of(who)?.now.state;
  }

  placeOf(who: string): Place | undefined {
    return this.isOpen(who) ? this.#of(who)?.now.places[this.#keyOf(who)] : undefined;
  }

  stepsOf(who: string): Step[] {
    const token = this.#keyOf(who);
    return this.#of(who)?.ledger.steps.filter((step) => step.token === token) ?? [];
  }

  /** Whether the token comes to its place by a push that is new. */
  slides(who: string): boolean {
    const last = this.stepsOf(who).findLast(({ move }) => move);
    return !!last?.move?.slides && !this.#of(who)?.stored?.steps.includes(last);
  }

  /** Whether steps of this order have been folded away. */
  hasForgotten(who: string, order: number): boolean {
    return order <= (this.#of(who)?.ledger.since ?? 0);
  }

  /** Among the steps of these tokens, which must be open, puts `added` in place of those that `isReplaced` picks. */
  amend(tokens: string[], isReplaced: (step: Step) => boolean, added: TokenStep[]): void {
    const keys = tokens.map((who) => this.#keyOf(who));
    for (const open of new Set(tokens.flatMap((who) => this.#of(who) ?? []))) {
      const own = added.flatMap(({ who, ...step }) =>
        this.#of(who) === open ? { ...step, token: this.#keyOf(who) } : [],
      );
      const ledger = amend(open.ledger, (step) => keys.includes(step.token) && isReplaced(step), own);
      if (ledger !== open.ledger) this.#set(open, ledger, true);
    }
  }

  /** Drops all that came after this point in the order. */
  rewind(order: number): void {
    for (const open of this.#open.values()) {
      const ledger = amend(open.ledger, (step) => step.order > order, []);
      if (ledger !== open.ledger) this.#set(open, ledger, false);
    }
  }

  /** What the picked steps of these tokens changed, each at its own time. */
  changesBy(tokens: string[], isPicked: (step: Step) => boolean): Change[] {
    const changes: Change[] = [];
    for (const { ledger } of new Set(tokens.flatMap((who) => this.#of(who) ?? []))) {
      ledger.steps.reduce((before, step) => {
        const after = applyStep(before, step, this.#rules);
        const who = isPicked(step) ? tokens.find((id) => this.#keyOf(id) === step.token) : undefined;
        if (who !== undefined) changes.push(...stateChanges(who, before.state, after.state, this.#rules.id));
        if (who !== undefined && step.move)
          changes.push(...placeChanges(who, step.move.from, step.move.to, step.move.slides));
        return after;
      }, ledger.base);
    }
    return merged(changes);
  }

  /** The writes to actors: their data, their statuses and their ledgers. */
  writes(): Change[] {
    const ruleSet = this.#rules.id;
    return [...this.#open.values()].flatMap(({ who, stored, found, ledger, now, isDirty }): Change[] => {
      if (!isDirty || ledger === stored) return [];
      const next = compact(ledger, this.#rules);
      return [
        ...stateChanges(who, found, now.state, ruleSet),
        { kind: "ledger", who, ruleSet, from: patchBetween(next, stored), to: patchBetween(stored, next) },
      ];
    });
  }
}
