// Seeded fights between the creatures of the compendium, played in memory under each rule set:
// `npx tsx tools/simulate-fights.ts [fights per line] [seed] ["2 Brannoc, 2 Isolde" "12 Skeleton"]`.
import { pathToFileURL } from "node:url";
import { depthOf } from "../module/rules/engine/creature.ts";
import { houseDefaults } from "../module/rules/engine/house.ts";
import { isFighting } from "../module/rules/mechanics/rising.ts";
import type { RuleSet } from "../module/rules/engine/rule-set.ts";
import { gritRules } from "../module/rules/grit/rule-set.ts";
import { groundRules } from "../module/rules/ground/rule-set.ts";
import { impactRules } from "../module/rules/impact/rule-set.ts";
import { Bout, type Die, seededDie } from "./memory/bout.ts";
import { actorNamed } from "./memory/cast.ts";
import { emptyWorld } from "./memory/world.ts";
import { creaturePack } from "./packs/creatures.ts";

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

function initiative(rules: RuleSet, bout: Bout, id: string, die: Die): number {
  const creature = bout.draft().creature(id);
  const terms = ((creature && rules.initiative?.(creature, houseDefaults(rules.house))) ?? "0").split(" + ");
  const values = terms.map((term) => (term.startsWith("1d") ? die(Number(term.slice(2))) : Number(term)));
  // The fraction breaks ties.
  return values.reduce((total, value) => total + value, die(1000) / 1001);
}

/** Nobody has a token, so all are within reach. Each stands up if it can, and then attacks for as long as it can. */
async function fight(rules: RuleSet, sides: string[][], die: Die, strikesBack: boolean): Promise<Result> {
  const world = emptyWorld(rules.id);
  for (const [side, names] of sides.entries())
    for (const [index, name] of names.entries()) world.actors[`${side}x${index}`] = { ...actorNamed(name), side };
  const bout = new Bout(world, die);
  const result = { attacks: 0, upset: false };
  const fighting = (side: number): string[] => bout.fighting(side);
  const foeOf = new Map<string, string>();

  /** It keeps to its foe, and then takes the one whom the fewest attack. */
  function chooseFoe(id: string, side: number): string {
    const [friends, foes] = [fighting(side), fighting(1 - side)];
    const crowd = (foe: string): number => friends.filter((friend) => foeOf.get(friend) === foe).length;
    const [foe = ""] = foes.includes(foeOf.get(id) ?? "")
      ? [foeOf.get(id)]
      : foes.toSorted((a, b) => crowd(a) - crowd(b));
    foeOf.set(id, foe);
    return foe;
  }

  async function takeTurn(actor: string): Promise<void> {
    const side = world.actors[actor]?.side ?? 0;
    await bout.attempt({ action: "stand", actor });
    while (!bout.isOver && (side === 0 || strikesBack) && fighting(side).includes(actor)) {
      const foe = chooseFoe(actor, side);
      const before = depthOf(world.actors[foe]?.state.posture);
      const card = await bout.attempt({ action: "attack", actor, targets: [foe] });
      if (!card) return;
      const after = world.actors[foe]?.state;
      const isPushed = card.runs.some(({ transcript }) => transcript.moves.some(({ cause }) => cause.kind === "push"));
      result.upset ||= isPushed || (!!after && isFighting(after) && depthOf(after.posture) > before);
      result.attacks += Number(side === 0);
    }
  }

  const rolled = bout.creatures.map((id) => ({ id, roll: initiative(rules, bout, id, die) }));
  const order = rolled.sort((a, b) => b.roll - a.roll).map(({ id }) => id);
  const rounds = await bout.play(order, MOST_ROUNDS, takeTurn);
  return { ...result, rounds, losses: (sides[0]?.length ?? 0) - fighting(0).length, won: fighting(1).length === 0 };
}

/** Reads a side such as "2 Brannoc, Isolde". */
function sideOf(names: string): string[] {
  const known = creaturePack().map(({ name }) => name);
  return names.split(",").flatMap((entry) => {
    const [, count = "1", name = ""] = /^(?:([1-9]\d*)\s+)?(.*)$/.exec(entry.trim()) ?? [];
    const found = known.find((each) => each.toLowerCase() === name.toLowerCase());
    if (!found) throw new Error(`No creature is called "${name}". There are: ${known.join(", ")}.`);
    return Array<string>(Number(count)).fill(found);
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
export async function simulate(
  rules: RuleSet,
  first: string,
  second: string,
  { fights, seed, strikesBack = true }: Trial,
): Promise<Tally> {
  const [sides, die] = [[sideOf(first), sideOf(second)], seededDie(seed)];
  const results: Result[] = [];
  while (results.length < fights) results.push(await fight(rules, sides, die, strikesBack));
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
}

const DUELS = ["Brannoc/Isolde", "Brannoc", "Isolde", "Bandit", "Man-at-arms", "Wolf", "Bear"];
export const HEROES = "2 Brannoc, 2 Isolde";

async function tallies(rules: RuleSet, trial: Trial, sides: string[]): Promise<Record<string, Tally>> {
  const table: Record<string, Tally> = {};
  for (const [first = "", second = first] of sides.length > 0 ? [sides] : DUELS.map((duel) => duel.split("/")))
    table[`${first} against ${second}`] = await simulate(rules, first, second, trial);
  if (sides.length > 0) return table;
  const [patient, fewer] = [
    { ...trial, strikesBack: false },
    { ...trial, fights: Math.ceil(trial.fights / 2) },
  ];
  return {
    ...table,
    "Brannoc against a Troll that only defends": await simulate(rules, "Brannoc", "Troll", patient),
    [`${HEROES} against 12 Skeleton (half as many fights)`]: await simulate(rules, HEROES, "12 Skeleton", fewer),
  };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [fights = 40, seed = 1] = process.argv.slice(2, 4).map(Number);
  try {
    if (!Number.isInteger(fights) || fights < 1 || !Number.isInteger(seed))
      throw new Error("Give a whole number of fights, at least 1, and then a whole number as the seed.");
    for (const rules of RULE_SETS) {
      const table = await tallies(rules, { fights, seed }, process.argv.slice(4));
      console.log(`${rules.id}: ${fights} fights, seed ${seed}`);
      console.table(table);
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
