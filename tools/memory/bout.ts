// A simulated fight on a world in memory, in which every roll is automatic and nothing is ever undone.
import type { Card } from "../../module/flow/card/card.ts";
import { Refusal } from "../../module/rules/engine/text.ts";
import { isFighting } from "../../module/rules/mechanics/rising.ts";
import { MemoryPorts } from "./ports.ts";
import { type Declaration, MemoryTable } from "./table.ts";
import { actorOf, type World } from "./world.ts";

export type Die = (faces: number) => number;

/** Mulberry32. */
export function seededDie(seed: number): Die {
  let state = seed;
  return (faces) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * faces);
  };
}

export class Bout extends MemoryTable {
  #isActing = false;

  constructor(world: World, die: Die) {
    super(new MemoryPorts(world));
    this.ports.die = ({ faces }) => die(faces);
    const rules = this.ports.rules(world.ruleSet);
    this.ports.rules = () => rules;
  }

  /** An action passes no turn and leaves no prompt, and looking for either takes as long as the action. */
  override async settle(): Promise<void> {
    if (!this.#isActing) await super.settle();
  }

  /** Those of a side who are still in the fight. */
  fighting(side: number): string[] {
    return this.creatures.filter((id) => {
      const actor = actorOf(this.world, id);
      return actor?.side === side && isFighting(actor.state);
    });
  }

  get isOver(): boolean {
    return this.fighting(0).length === 0 || this.fighting(1).length === 0;
  }

  /** Gives its card, or nothing if the rules refuse it. */
  async attempt(declaration: Declaration): Promise<Card | undefined> {
    this.#isActing = true;
    try {
      return this.card(await this.act(declaration));
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    } finally {
      this.#isActing = false;
      this.world.cards = {};
      for (const actor of Object.values(this.world.actors)) actor.ledger = undefined;
    }
  }

  /** Plays turns until one side is out or the rounds are up, and gives the number of rounds. */
  async play(order: string[], mostRounds: number, takeTurn: (who: string) => Promise<void>): Promise<number> {
    const combat = await this.startCombat(...order);
    for (; combat.round <= mostRounds; await this.nextTurn(combat)) {
      await takeTurn(order[combat.turn] ?? "");
      if (this.isOver) return combat.round;
    }
    return mostRounds;
  }
}
