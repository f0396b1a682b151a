// Plays Ground's own scripts on plain creatures, with no board and no Foundry.
import { project } from "../module/rules/core/consequence.ts";
import { type Carried, HUMAN_BODY, type Weapon } from "../module/rules/core/creature.ts";
import { readFields, type Values } from "../module/rules/core/field.ts";
import { houseDefaults } from "../module/rules/core/house.ts";
import type { Script, Surroundings } from "../module/rules/core/play.ts";
import { Replay } from "../module/rules/core/replay.ts";
import type { Action, Moment, Preview } from "../module/rules/core/rule-set.ts";
import { aftermath } from "../module/rules/core/aftermath.ts";
import { Refusal } from "../module/rules/core/text.ts";
import { expire } from "../module/rules/core/timers.ts";
import { GROUND_HOUSE, type GroundHouse } from "../module/rules/ground/house.ts";
import { type Fighter, type GroundTypes, type GroundStats, ORDINARY_MAN } from "../module/rules/ground/types.ts";
import { groundRules } from "../module/rules/ground/rule-set.ts";

export interface Attempt {
  targets?: string[];
  weapon?: Weapon<GroundTypes>;
  inputs?: Values;
  rulings?: Values;
}

export function man(
  id: string,
  side: number,
  items: Carried<GroundTypes>[] = [],
  stats?: Partial<GroundStats>,
): Fighter {
  const state = { conditions: [], injuries: {}, timers: {}, round: 1, nextTurn: 1 };
  const gear = groundRules.summariseGear(items);
  return { id, side, body: HUMAN_BODY, posture: "standing", ...state, stats: { ...ORDINARY_MAN, ...stats }, gear };
}

export class Arena implements Surroundings<GroundTypes> {
  fighters: Fighter[];
  house: GroundHouse = houseDefaults(GROUND_HOUSE);
  /** Cells along a line, by id. Those who are left out stand together, each next to all the others. */
  places: Record<string, number> = {};
  die: (faces: number, part: string) => number;

  constructor(fighters: Fighter[], die: Arena["die"]) {
    this.fighters = fighters;
    this.die = die;
  }

  creature(id: string): Fighter | undefined {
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

  #replay(action: string, actor: string | undefined, attempt: Attempt, target?: string): Replay<GroundTypes> {
    const { targets = [], weapon, inputs = {}, rulings } = attempt;
    const event = { ruleSet: "ground", action, scene: "arena", actor, targets, weapon, inputs };
    return new Replay({ event, house: this.house, surroundings: this, target, rulings });
  }

  #run<Result>(play: Replay<GroundTypes>, script: Script<Result> | undefined): Result | undefined {
    let result: Result | undefined;
    function* whole(): Script {
      result = script && (yield* script);
      yield* aftermath(play, groundRules);
    }
    const { answers, heard } = play.transcript;
    for (const step of whole()) {
      if (step.kind === "announcement") heard[step.id] = {};
      for (const { id, automatic, choices } of step.kind === "question" ? step.parts : []) {
        const dice = Array.from({ length: automatic.count }, () => this.die(choices[0]?.faces ?? 6, id));
        answers[id] = { choice: automatic.choice, dice };
      }
    }
    this.fighters = this.fighters.map((fighter) => play.consequences.reduce(project, fighter));
    return result;
  }

  preview(action: string, actor: string | undefined, attempt: Attempt = {}): Preview {
    return groundRules.actions[action]?.preview?.(this.#replay(action, actor, attempt)) ?? {};
  }

  /** Gives back the beginning and each target's course. */
  act(id: string, actor: string | undefined, attempt: Attempt = {}): Replay<GroundTypes>[] {
    const action: Action<GroundTypes> | undefined = groundRules.actions[id];
    if (!action) throw new Error(`Ground has no action "${id}"`);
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
    this.#run(play, groundRules.movement?.moved?.(play, { cells: Math.abs(cells), metres: Math.abs(cells) }));
  }

  upkeep(moment: Moment | "combatEnd", who: string): void {
    this.fighters = this.fighters.map((fighter) => {
      if (fighter.id !== who || moment !== "turnStart") return fighter;
      return { ...fighter, round: fighter.nextTurn, nextTurn: fighter.nextTurn + 1 };
    });
    const play = this.#replay(moment, who, {});
    if (moment === "turnEnd") expire(play, who, play.actor.round);
    this.#run(play, groundRules.upkeep?.[moment]?.(play));
  }
}
