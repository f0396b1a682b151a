// The flow's ports on a world in memory. Like Foundry it makes each write by itself, and any of them can be spoilt.
import { type Card, isAwaited } from "../../module/flow/card/card.ts";
import { inOrder, stateIn, withState } from "../../module/flow/ledger/ledger.ts";
import { operationFor } from "../../module/flow/plan/change.ts";
import { isApart } from "../../module/flow/plan/plan.ts";
import {
  type AnyWrite,
  type CardHook,
  type Cards,
  type Dice,
  NO_MAP,
  NoLongerWriter,
  type Ports,
  type SceneReader,
  type WeaponFields,
} from "../../module/flow/ports.ts";
import { applyOperation } from "../../module/rules/engine/consequence.ts";
import { type Field, loosely, numberField } from "../../module/rules/engine/field.ts";
import { type HouseValues, houseDefaults } from "../../module/rules/engine/house.ts";
import type { Rules, RuleSet } from "../../module/rules/engine/rule-set.ts";
import { Refusal, type Text, text } from "../../module/rules/engine/text.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { MISSILES } from "../../module/rules/mechanics/missiles.ts";
import { clone } from "../../module/rules/util/paths.ts";
import { inputAt } from "../../module/system/entries.ts";
import { SECTIONS } from "./cast.ts";
import { readerOf } from "./reader.ts";
import { actorKeyOf, actorOf, SCENE, type World } from "./world.ts";

/** One write to one document. `who` is a creature, or a card's id. */
export interface DocumentWrite {
  document: "card" | "actor" | "status" | "item" | "token";
  who: string;
  writes: AnyWrite[];
}

/** Refused by the server, vetoed by a module, the writer cut off before it, or made only once the promise resolves. */
export type Fault = "refuse" | "veto" | "cutOff" | Promise<unknown>;

export interface Throwing {
  faces: number;
  part: string;
  card: string;
  /** How many dice this step of the card has thrown before. */
  index: number;
}

const RULE_SETS = [impactRules, gritRules, groundRules] as RuleSet[];

const defaults = new WeakMap<RuleSet, HouseValues>();

export class MemoryPorts implements Ports {
  readonly world: World;
  readonly ruleSets: RuleSet[];
  /** The face of each die. */
  die: (throwing: Throwing) => number = ({ faces }) => Math.ceil(faces / 2);
  /** What the hooks' listeners change. Null calls the checks off. */
  announce: Dice["announce"] = () => ({});
  /** Called before each write, which it may spoil. */
  onWrite: ((write: DocumentWrite) => Fault | undefined) | undefined;
  /** Nothing more is written until this is cleared for a new writer. */
  isCutOff = false;
  readonly reported: unknown[] = [];
  readonly hooks: [CardHook, string][] = [];
  #lastOrder = 0;

  constructor(world: World, ruleSets = RULE_SETS) {
    [this.world, this.ruleSets] = [world, ruleSets];
  }

  rules = (id: string): Rules | undefined => {
    const ruleSet = this.ruleSets.find((each) => each.id === id);
    if (ruleSet && !defaults.has(ruleSet)) defaults.set(ruleSet, houseDefaults(ruleSet.house));
    return ruleSet && { ruleSet, house: { ...defaults.get(ruleSet), ...this.world.house[id] } };
  };

  activeRuleSet = (): string => this.world.ruleSet;

  weaponFields({ id }: RuleSet): WeaponFields | undefined {
    const metres = (key: string): Field => numberField(key, key, 0, { min: 0, max: 1e4 });
    const stats = Object.entries(SECTIONS[id]?.WEAPON ?? {}).map(([key, entry]) =>
      loosely({ ...entry, id: key } as Field),
    );
    return SECTIONS[id] && { reach: metres("reach"), range: metres("range"), stats };
  }

  labelOf(path: string): Text | undefined {
    const [id = "", ...rest] = path.split(".");
    return inputAt(SECTIONS[id]?.ACTOR ?? {}, rest.join("."))?.label;
  }

  reader(scene: string): SceneReader | undefined {
    return scene === SCENE || scene === NO_MAP ? readerOf(this.world, scene, this.rules) : undefined;
  }

  async #send(write: DocumentWrite, make: () => void): Promise<void> {
    const fault = this.isCutOff ? "cutOff" : this.onWrite?.(write);
    if (fault === "cutOff") this.isCutOff = true;
    await fault;
    if (fault === "cutOff") throw new NoLongerWriter();
    if (fault === "refuse") throw new Error(`The write to a ${write.document} was refused.`);
    if (fault === "veto") throw new Refusal(text("refusal.vetoed", { name: { token: write.who } }));
    make();
  }

  #make(write: AnyWrite): void {
    const [actor, token] = [actorOf(this.world, write.who), this.world.tokens[write.who]];
    if (!actor) return;
    if (write.kind === "marks") actor.marks = write.marks || undefined;
    else if (write.kind === "ledger") {
      const gone = new Set([...write.remove, ...write.add.map(({ id }) => id)]);
      const steps = inOrder([...(actor.ledger?.steps.filter(({ id }) => !gone.has(id)) ?? []), ...write.add]);
      const start = write.start ?? actor.ledger;
      actor.ledger = start && { base: start.base, since: start.since, steps };
    } else if (write.kind === "position") Object.assign(token ?? {}, { position: write.to });
    else if (write.kind === "saddle") Object.assign(token ?? {}, { saddle: write.to ?? undefined });
    else {
      const [section = ""] = write.kind === "data" ? write.path.split(".") : [];
      const ruleSet = section in actor.state.stats ? section : this.world.ruleSet;
      const isGone =
        section === "missiles" &&
        write.kind === "data" &&
        !(write.path.slice(MISSILES.length) in Object(actor.state.missiles));
      const operation = !isGone && operationFor(write, ruleSet);
      if (operation)
        actor.state = withState(actor.state, ruleSet, applyOperation(stateIn(actor.state, ruleSet), operation));
    }
  }

  async write(_scene: string, given: AnyWrite[]): Promise<void> {
    const documents = new Map<unknown, DocumentWrite>();
    for (const write of clone(given)) {
      const isOfToken = write.kind === "position" || write.kind === "saddle";
      const apart = write.kind !== "marks" && isApart(write) && (write.kind === "data" ? "item" : "status");
      const document = isOfToken ? "token" : apart || "actor";
      const key = document === "actor" ? actorKeyOf(this.world, write.who) : write;
      documents.set(key, { document, who: write.who, writes: [...(documents.get(key)?.writes ?? []), write] });
    }
    const sent = Array.from(documents.values(), (each) =>
      this.#send(each, () => {
        for (const write of each.writes) this.#make(write);
      }),
    );
    const failures = (await Promise.allSettled(sent)).filter((result) => result.status === "rejected");
    if (this.isCutOff) throw new NoLongerWriter();
    if (failures[0]) throw failures[0].reason;
  }

  dice(card: string): Dice {
    let index = 0;
    const roll: Dice["roll"] = async ({ part, count, faces }) =>
      Array.from({ length: count }, () => this.die({ faces, part, card, index: index++ }));
    const rollInHost = (): Promise<never> => Promise.reject(new Error("There is no other game system here."));
    return { roll, rollInHost, announce: (...given) => this.announce(...given), show: () => undefined };
  }

  readonly cards: Cards = {
    get: (id) => this.world.cards[id],
    open: (): Card[] => Object.values(this.world.cards).flatMap(({ card }) => (isAwaited(card) ? card : [])),
    save: (stored, hook) => {
      const copy = clone(stored);
      return this.#send({ document: "card", who: stored.id, writes: [] }, () => {
        this.world.cards[stored.id] = copy;
        if (hook) this.hooks.push([hook, stored.id]);
      });
    },
  };

  isAsked(_scene: string, token: string): boolean {
    return this.world.asks.some((kind) => kind === actorOf(this.world, token)?.kind);
  }

  nextOrder(after = 0): number {
    return (this.#lastOrder = Math.max(this.#lastOrder, after) + 1);
  }

  report(error: unknown): void {
    this.reported.push(error);
  }
}
