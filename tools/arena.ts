// Plays a rule set's own scripts on plain creatures, with no board and no Foundry. Every prompt gets its automatic answer.
import { aftermath } from "../module/rules/mechanics/aftermath.ts";
import { project } from "../module/rules/engine/consequence.ts";
import type { Creature, RuleTypes, Weapon } from "../module/rules/engine/creature.ts";
import { readFields, type Values } from "../module/rules/engine/field.ts";
import { houseDefaults } from "../module/rules/engine/house.ts";
import type { Script, Surroundings } from "../module/rules/engine/play.ts";
import { Replay } from "../module/rules/engine/replay.ts";
import type { Moment, Preview, RuleSet } from "../module/rules/engine/rule-set.ts";
import { Refusal } from "../module/rules/engine/text.ts";

export type Die = (faces: number, part: string) => number;

export interface Attempt<K extends RuleTypes> {
  targets?: string[];
  weapon?: Weapon<K>;
  inputs?: Values;
  rulings?: Values;
}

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

export class Arena<K extends RuleTypes> implements Surroundings<K> {
  fighters: Creature<K>[];
  readonly rules: RuleSet<K>;
  house: K["house"];
  /** Cells along a line, by id. Those who are left out stand together, each next to all the others. */
  places: Record<string, number> = {};
  die: Die;

  constructor(rules: RuleSet<K>, fighters: Creature<K>[], die: Die) {
    this.rules = rules;
    this.house = houseDefaults(rules.house);
    this.fighters = fighters;
    this.die = die;
  }

  creature(id: string): Creature<K> | undefined {
    return this.fighters.find((fighter) => fighter.id === id);
  }

  distance(from: string, to: string): { cells: number; metres: number } {
    const cells = Math.max(1, Math.abs((this.places[from] ?? 0) - (this.places[to] ?? 0)));
    return { cells, metres: cells };
  }

  neighbours(id: string): string[] {
    return this.fighters
      .map((other) => other.id)
      .filter((other) => other !== id && this.distance(id, other).cells === 1);
  }

  ledgeBehind(): boolean {
    return false;
  }

  #replay(action: string, actor: string | undefined, attempt: Attempt<K>, target?: string): Replay<K> {
    const { targets = [], weapon, inputs = {}, rulings } = attempt;
    const event = { ruleSet: this.rules.id, action, scene: "arena", actor, targets, weapon, inputs };
    return new Replay({
      event,
      action: this.rules.actions[action],
      house: this.house,
      surroundings: this,
      target,
      rulings,
    });
  }

  #run<Result>(play: Replay<K>, script: Script<Result> | undefined): Result | undefined {
    let result: Result | undefined;
    const { rules } = this;
    function* whole(): Script {
      result = script && (yield* script);
      yield* aftermath(play, rules);
    }
    const { answers, heard } = play.transcript;
    for (const step of whole()) {
      if (step.kind === "announcement") heard[step.id] = {};
      for (const { id, automatic, choices } of step.kind === "question" ? step.parts : []) {
        const faces = choices.find((choice) => choice.id === automatic.choice)?.faces ?? 6;
        const dice = Array.from({ length: automatic.count }, () => this.die(faces, id));
        answers[id] = { choice: automatic.choice, dice };
      }
    }
    this.fighters = this.fighters.map((fighter) => play.consequences.reduce(project, fighter));
    return result;
  }

  preview(action: string, actor: string | undefined, attempt: Attempt<K> = {}): Preview {
    return this.rules.actions[action]?.preview?.(this.#replay(action, actor, attempt)) ?? {};
  }

  /** Gives back the beginning and each target's course. */
  act(id: string, actor: string | undefined, attempt: Attempt<K> = {}): Replay<K>[] {
    const action = this.rules.actions[id];
    if (!action) throw new Error(`${this.rules.id} has no action "${id}"`);
    const inputs = readFields(action.fields?.(this.#replay(id, actor, attempt)) ?? [], attempt.inputs ?? {});
    const { refusal } = this.preview(id, actor, { ...attempt, inputs });
    if (refusal) throw new Refusal(refusal);
    const beginning = this.#replay(id, actor, { ...attempt, inputs });
    const opening = this.#run(beginning, action.begin?.(beginning));
    const courses = (attempt.targets ?? []).map((target) => {
      const course = this.#replay(id, actor, { ...attempt, inputs }, target);
      this.#run(course, action.against?.(course, opening));
      return course;
    });
    return [beginning, ...courses];
  }

  walk(who: string, cells: number): void {
    this.places[who] = (this.places[who] ?? 0) + cells;
    const play = this.#replay("move", who, {});
    this.#run(play, this.rules.movement?.moved?.(play, { cells: Math.abs(cells), metres: Math.abs(cells) }));
  }

  upkeep(moment: Moment | "combatEnd", who: string): void {
    this.fighters = this.fighters.map((fighter) => {
      if (fighter.id !== who || moment !== "turnStart") return fighter;
      return { ...fighter, round: fighter.nextTurn, nextTurn: fighter.nextTurn + 1 };
    });
    const play = this.#replay(moment, who, {});
    if (moment === "turnEnd") play.cause({ kind: "expire", who, round: play.actor.round });
    this.rules.intents?.[moment]?.(play, who, play.actor.round);
    this.#run(play, undefined);
  }
}
