// Seeded fights between the creatures of the compendium, through each rule set's own scripts:
// `npx tsx tools/simulate-fights.ts [fights per line] [seed] ["2 Brannoc, 2 Isolde" "12 Skeleton"]`.
import { pathToFileURL } from "node:url";
import { type Creature, depthOf, type RuleTypes } from "../module/rules/engine/creature.ts";
import { isFighting } from "../module/rules/mechanics/rising.ts";
import type { RuleSet } from "../module/rules/engine/rule-set.ts";
import { gritRules } from "../module/rules/grit/rule-set.ts";
import { groundRules } from "../module/rules/ground/rule-set.ts";
import { impactRules } from "../module/rules/impact/rule-set.ts";
import { Arena, type Die, seededDie } from "./arena.ts";
import { bestiary, type Combatant } from "./bestiary.ts";

export const RULE_SETS = [impactRules, gritRules, groundRules] as RuleSet[];

/** A fight that lasts this long is broken off. */
const MOST_ROUNDS = 40;

interface Result {
  rounds: number;
  won: boolean;
  /** Of the first side: the attacks that it made, and how many it lost. */
  attacks: number;
  losses: number;
  /** Somebody who could still fight was pushed or put down. */
  upset: boolean;
}

function initiative(arena: Arena<RuleTypes>, creature: Creature): number {
  const terms = (arena.rules.initiative?.(creature, arena.house) ?? "0").split(" + ");
  const values = terms.map((term) => (term.startsWith("1d") ? arena.die(Number(term.slice(2)), "") : Number(term)));
  // The fraction breaks ties.
  return values.reduce((total, value) => total + value, arena.die(1000, "") / 1001);
}

/** All are within reach of each other. Each stands up if it can, and then attacks for as long as it can. */
function fight(rules: RuleSet, cast: Combatant[], die: Die, strikesBack: boolean): Result {
  const arena = new Arena(
    rules,
    cast.map(({ creature }) => creature),
    die,
  );
  const result = { rounds: 0, attacks: 0, upset: false };
  const fighting = (side: number): Creature[] =>
    arena.fighters.filter((each) => each.side === side && isFighting(each));
  const isOver = (): boolean => fighting(0).length === 0 || fighting(1).length === 0;
  const foeOf = new Map<string, string>();

  /** It keeps to its foe, and then takes the one whom the fewest attack. */
  function chooseFoe({ id, side }: Creature): string {
    const foes = fighting(1 - side).map((foe) => foe.id);
    const crowd = (foe: string): number => fighting(side).filter((friend) => foeOf.get(friend.id) === foe).length;
    const [foe = ""] = foes.includes(foeOf.get(id) ?? "")
      ? [foeOf.get(id)]
      : foes.toSorted((a, b) => crowd(a) - crowd(b));
    foeOf.set(id, foe);
    return foe;
  }

  function takeTurn({ creature, weapon }: Combatant): void {
    const { id, side } = creature;
    if (!arena.preview("stand", id).refusal) arena.act("stand", id);
    while (!isOver() && (side === 0 || strikesBack) && fighting(side).some((each) => each.id === id)) {
      const foe = chooseFoe(creature);
      if (arena.preview("attack", id, { targets: [foe], weapon }).refusal) return;
      const before = depthOf(arena.creature(foe)?.posture);
      const [, course] = arena.act("attack", id, { targets: [foe], weapon });
      const after = arena.creature(foe);
      result.upset ||= !!course?.pushes.length || (!!after && isFighting(after) && depthOf(after.posture) > before);
      result.attacks += Number(side === 0);
    }
  }

  const rolled = cast.map((each) => ({ each, roll: initiative(arena, each.creature) }));
  const order = rolled.sort((a, b) => b.roll - a.roll).map(({ each }) => each);
  while (!isOver() && result.rounds < MOST_ROUNDS) {
    result.rounds += 1;
    for (const { creature } of order) arena.upkeep("roundStart", creature.id);
    for (const each of order) {
      if (isOver()) break;
      arena.upkeep("turnStart", each.creature.id);
      takeTurn(each);
      arena.upkeep("turnEnd", each.creature.id);
    }
  }
  const losses = cast.filter(({ creature }) => creature.side === 0).length - fighting(0).length;
  return { ...result, losses, won: fighting(1).length === 0 };
}

/** Reads a side such as "2 Brannoc, Isolde". */
function sideOf(known: Record<string, Combatant>, names: string, side: number): Combatant[] {
  return names.split(",").flatMap((entry, place) => {
    const [, count = "1", name = ""] = /^(?:([1-9]\d*)\s+)?(.*)$/.exec(entry.trim()) ?? [];
    const [, found] = Object.entries(known).find(([each]) => each.toLowerCase() === name.toLowerCase()) ?? [];
    if (!found) throw new Error(`No creature is called "${name}". There are: ${Object.keys(known).join(", ")}.`);
    return Array.from({ length: Number(count) }, (_, index) => ({
      ...found,
      creature: { ...found.creature, id: `${side}x${place}x${index}`, side },
    }));
  });
}

export interface Tally {
  medianRounds: number;
  medianAttacks: number;
  /** The rest are shares of the fights. */
  within20: number;
  won: number;
  withLosses: number;
  pushOrFall: number;
}

export interface Trial {
  fights: number;
  seed: number;
  /** If not, the second side only defends itself. */
  strikesBack?: boolean;
}

/** Tallies fights between two sides, as the first of them sees it. */
export function simulator(rules: RuleSet): (first: string, second: string, trial: Trial) => Tally {
  const known = bestiary(rules);
  return (first, second, { fights, seed, strikesBack = true }) => {
    const [cast, die] = [[...sideOf(known, first, 0), ...sideOf(known, second, 1)], seededDie(seed)];
    const results = Array.from({ length: fights }, () => fight(rules, cast, die, strikesBack));
    const median = (key: "rounds" | "attacks"): number =>
      results.map((result) => result[key]).sort((a, b) => a - b)[Math.floor(fights / 2)] ?? 0;
    const share = (counts: (result: Result) => boolean): number =>
      Math.round((100 * results.filter(counts).length) / fights) / 100;
    return {
      medianRounds: median("rounds"),
      medianAttacks: median("attacks"),
      within20: share(({ rounds }) => rounds <= 20),
      won: share(({ won }) => won),
      withLosses: share(({ losses }) => losses > 0),
      pushOrFall: share(({ upset }) => upset),
    };
  };
}

const DUELS = ["Brannoc/Isolde", "Brannoc", "Isolde", "Bandit", "Man-at-arms", "Wolf", "Bear"];
export const HEROES = "2 Brannoc, 2 Isolde";

function tallies(rules: RuleSet, trial: Trial, sides: string[]): Record<string, Tally> {
  const simulate = simulator(rules);
  const line = ([first = "", second = first]: string[]): [string, Tally] => [
    `${first} against ${second}`,
    simulate(first, second, trial),
  ];
  if (sides.length > 0) return Object.fromEntries([line(sides)]);
  return Object.fromEntries([
    ...DUELS.map((duel) => line(duel.split("/"))),
    ["Brannoc against a Troll that only defends", simulate("Brannoc", "Troll", { ...trial, strikesBack: false })],
    [
      `${HEROES} against 12 Skeleton (half as many fights)`,
      simulate(HEROES, "12 Skeleton", { ...trial, fights: Math.ceil(trial.fights / 2) }),
    ],
  ]);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [fights = 40, seed = 1] = process.argv.slice(2, 4).map(Number);
  try {
    if (!Number.isInteger(fights) || fights < 1 || !Number.isInteger(seed))
      throw new Error("Give a whole number of fights, at least 1, and then a whole number as the seed.");
    for (const rules of RULE_SETS) {
      const table = tallies(rules, { fights, seed }, process.argv.slice(4));
      console.log(`${rules.id}: ${fights} fights, seed ${seed}`);
      console.table(table);
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
