// Seeded duels through Ground's own scripts: `npx tsx tools/simulate-duels.ts [duels per pairing] [seed]`.
import { pathToFileURL } from "node:url";
import type { Carried, Weapon } from "../module/rules/engine/creature.ts";
import { isFighting } from "../module/rules/mechanics/rising.ts";
import type { Fighter, GroundTypes, GroundWeapon } from "../module/rules/ground/types.ts";
import { seededDie } from "./arena.ts";
import { Arena, man } from "./duel-arena.ts";

type Item = Carried<GroundTypes>;
type Arms = Item & Weapon<GroundTypes>;

function arms(name: string, kg: number, stats: GroundWeapon): Arms {
  return { type: "weapon", name, kg, equipped: true, reach: 1, range: 0, stats };
}

function armour(stops: number, gaps: number, kg: number): Item {
  return { type: "armour", shield: false, kg, equipped: true, stats: { stops, gaps, worth: 0 } };
}

export const DAGGER = arms("dagger", 0.5, { dice: 1, bonus: 2, damageType: "impaling", worth: 0, handling: "dagger" });
export const HALF_SWORD = arms("half-sword", 1.5, { ...DAGGER.stats, worth: 5, handling: "halfSword" });
export const SWORD = arms("sword", 1.5, { dice: 2, bonus: 0, damageType: "cutting", worth: 10, handling: "long" });
export const MACE = arms("mace", 2, { dice: 2, bonus: 1, damageType: "blunt", worth: 5, handling: "ordinary" });
export const MAIL = armour(4, 20, 15);
export const PLATE = armour(7, 15, 28);

/** The first of its actions that is not refused is taken, until none is left. */
export interface Duellist {
  weapon: Arms;
  armour: Item;
  tactics: string[];
}

const TRADES_BLOWS = ["stand", "attack"];
const WRESTLES = ["stand", "closeIn", "wrestle", "attack"];
export const KNIGHT: Duellist = { weapon: SWORD, armour: PLATE, tactics: TRADES_BLOWS };
export const WARY_KNIGHT: Duellist = { ...KNIGHT, tactics: ["stand", "breakAway", "attack"] };
export const CHALLENGERS: Record<string, Duellist> = {
  "Sword, trading blows": { weapon: SWORD, armour: MAIL, tactics: TRADES_BLOWS },
  "Mace, trading blows": { weapon: MACE, armour: MAIL, tactics: TRADES_BLOWS },
  "Dagger, wrestling": { weapon: DAGGER, armour: MAIL, tactics: WRESTLES },
  "Half-sword, wrestling": { weapon: HALF_SWORD, armour: MAIL, tactics: WRESTLES },
};

/** A duel that lasts this long counts as never ending. */
const MOST_ROUNDS = 200;

function takeTurn(arena: Arena, who: string, foe: string, { weapon, tactics }: Duellist): void {
  const attemptOf = (action: string): { targets: string[]; weapon: Arms } => ({
    targets: action === "stand" || action === "breakAway" ? [] : [foe],
    weapon,
  });
  arena.upkeep("turnStart", who);
  while (arena.fighters.every(isFighting)) {
    const action = tactics.find((candidate) => !arena.preview(candidate, who, attemptOf(candidate)).refusal);
    if (action === undefined) break;
    arena.act(action, who, attemptOf(action));
  }
  arena.upkeep("turnEnd", who);
}

function duel(duellists: Record<string, Duellist>, die: Arena["die"]): { standing: Fighter[]; rounds: number } {
  const entries = Object.entries(duellists);
  const fighters = entries.map(([id, { weapon, armour: worn }], side) => man(id, side, [weapon, worn]));
  const arena = new Arena(fighters, die);
  const order = die(2, "initiative") === 1 ? entries : entries.toReversed();
  let rounds = 0;
  while (arena.fighters.every(isFighting) && rounds < MOST_ROUNDS) {
    rounds += 1;
    for (const [id] of order) arena.upkeep("roundStart", id);
    for (const [id, duellist] of order) {
      const foe = fighters.find((fighter) => fighter.id !== id)?.id ?? id;
      if (arena.fighters.every(isFighting)) takeTurn(arena, id, foe, duellist);
    }
  }
  return { standing: arena.fighters.filter(isFighting), rounds };
}

export interface Tally {
  /** The challenger's share of the duels. */
  won: number;
  unfinished: number;
  medianRounds: number;
  mostRounds: number;
}

export function simulate(challenger: Duellist, champion: Duellist, duels: number, seed: number): Tally {
  const die = seededDie(seed);
  const results = Array.from({ length: duels }, () => duel({ challenger, champion }, die));
  const rounds = results.map((result) => result.rounds).sort((a, b) => a - b);
  const wins = results.filter(({ standing }) => standing.length === 1 && standing[0]?.id === "challenger");
  return {
    won: wins.length / duels,
    unfinished: results.filter(({ standing }) => standing.length > 1).length,
    medianRounds: rounds[Math.floor(duels / 2)] ?? 0,
    mostRounds: rounds.at(-1) ?? 0,
  };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [duels = 4000, seed = 1] = process.argv.slice(2).map(Number);
  if (!Number.isInteger(duels) || duels < 1 || !Number.isInteger(seed)) {
    console.error("Give a whole number of duels, at least 1, and then a whole number as the seed.");
    process.exit(1);
  }
  for (const [title, champion] of Object.entries({ "stays closed": KNIGHT, "breaks away": WARY_KNIGHT })) {
    console.log(`In mail, against a swordsman in plate who ${title} (${duels} duels each, seed ${seed})`);
    const tallies = Object.entries(CHALLENGERS).map(([name, one]) => [name, simulate(one, champion, duels, seed)]);
    console.table(Object.fromEntries(tallies));
  }
}
