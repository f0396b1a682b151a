// Frozen: how version 0.1.0 stored a card. Its runs and offers have codes for common words and for token ids, and
// common records are stored without their keys.
import { isPlainObject } from "../../../rules/util/paths.ts";

/** A word's place is its code. */
const KEYS = `key args name token text roll dice faces total terms kind who from path choice against relative perRound
  strength facts transcript answers heard seen notes changes settled order rounds posture conditions round nextTurn body
  size legCount light immune spineHurt injuries timers stats gear armour target headline results until side secret
  condition question parts choices counts label automatic outcomes attackRolled damageRolled actionPoints value
  coordination perception athletics acrobatics horsemanship brawling serious critical dexterity stamina incapacitated
  weaponSkill wrestling defence freeBlowUsed lastTurn damageType handling againstTerms
  impact grit ground legs data position saddle standing prone unconscious reeling human large militarySaddle military
  mount rider attack damage location modifier weapon ready guard melee dodge impaling cutting blunt ordinary note place
  wound wounds injury injuryName injured legInjury legSide legPart numbTurns numbed shinBone lowerNerve upperNerve
  knockback knockdown knockedOver footing landing impairment stopped points pointsLost woundTaken shortfall rulings
  damageRuled bashing defences extraSuccesses level pushed baseChance armsSkill ownWounds targetDefence targetWounds
  closeWeapon hampered woundPastArmour succeeds freeBlow health closed spends floored result distance
  bruised gashed thighMuscle calfMuscle conflict offer changedSince overtaken soak gait walk killed mortal wounded
  combat creature action none type part leg max`.split(/\s+/);

/** Keys that come together. Their values are stored as one list, under `*` and the row's place. */
const ROWS = [
  "id side posture conditions round nextTurn body injuries timers stats gear",
  "size legCount light immune spineHurt",
  "leg part injury works numb severed",
  "kind who path from to relative perRound max",
  "kind who path from to",
  "kind who from to",
  "dice faces total",
  "strength coordination perception athletics riding combat tactics melee brawling missile acrobatics horsemanship hide actionPoints moved wounds",
  "scratch light medium serious critical mortal",
  "strength dexterity stamina wits athletics brawl dodge melee archery ride hide boxes bashing lethal actionA actionB defences",
  "bruised hurt wounded mauled crippled incapacitated",
  "strength weaponSkill wrestling defence nerve hide health actionPoints wind closed freeBlowUsed lastTurn",
  "kg stops gaps weapon shield",
  "dice bonus damageType worth handling",
  "text of roll",
  "text of secret",
  "answers heard seen",
  "transcript notes changes settled",
  "kind text changes run id",
].map((row) => row.split(" "));

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const codeOf = (index: number): string => `${LETTERS[Math.floor(index / 26) - 1] ?? ""}${LETTERS[index % 26]}`;

function decoded(data: unknown, reword: (text: string) => string): unknown {
  if (typeof data === "string") return reword(data);
  if (Array.isArray(data)) return data.map((entry) => decoded(entry, reword));
  if (!isPlainObject(data)) return data;
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const row = key.startsWith("*") && ROWS[Number(key.slice(1))];
    return row ? row.map((name, index) => [name, (value as unknown[])[index]]) : [[reword(key), value]];
  });
  return Object.fromEntries(entries.map(([key, value]) => [key, decoded(value, reword)]));
}

/** The card with its runs and offers written out. */
export function decodeFormat1(stored: Record<string, unknown>): Record<string, unknown> {
  const tokens = Object.keys(Object(stored.names)).sort();
  const words = new Map([
    ...KEYS.map((key, index) => [codeOf(index), key] as const),
    ...tokens.map((id, index) => [`#${index}`, id] as const),
  ]);
  // A word that could be taken for a code is stored behind a `#`.
  const reword = (text: string): string =>
    text.replace(/[#*\w]+/g, (code) => words.get(code) ?? code.replace(/^#/, ""));
  return { ...stored, runs: decoded(stored.runs, reword), offers: decoded(stored.offers, reword) };
}
