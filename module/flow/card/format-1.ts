// A card as it is stored. Every client keeps the whole chat log, and most of a card is its runs and offers, so those
// are stored short: with codes for common words and token ids, and without the keys of common records.
import { isPlainObject } from "../../rules/core/paths.ts";
import type { Card } from "./card.ts";

/** Part of the card format: a word's place is its code, so words are only ever added at the end. */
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

/** Keys that come together. Their values are stored as one list, under `*` and the row's place; rows too are only added. */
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
const KEY_CODES = KEYS.map((key, index): [string, string] => [key, codeOf(index)]);
const WORD = /[#*\w]+/g;
/** A word that could be taken for a code is stored behind a `#`. */
const LIKE_A_CODE = /^(?=[#*]|[A-Z]{1,2}$)/;

type Entry = [key: string, value: unknown];
type Rewording = (words: string) => string;

/** A deep copy, in which every object's entries are rearranged and every string value is reworded. */
function rebuilt<Data>(data: Data, rearrange: (entries: Entry[]) => Entry[], reword?: Rewording): Data {
  if (typeof data === "string") return (reword?.(data) ?? data) as Data;
  if (Array.isArray(data)) return data.map((entry) => rebuilt(entry, rearrange, reword)) as Data;
  if (!isPlainObject(data)) return data;
  const entries = rearrange(Object.entries(data).filter(([, value]) => value !== undefined));
  return Object.fromEntries(entries.map(([key, value]) => [key, rebuilt(value, rearrange, reword)])) as Data;
}

function renamed(entries: Entry[], rename: Rewording): Entry[] {
  return entries.map(([key, value]) => [rename(key), value]);
}

/** Foundry reads a dot in a key as a path, so keys are stored with a look-alike. */
export function packed<Data>(data: Data): Data {
  return rebuilt(data, (entries) => renamed(entries, (key) => key.replaceAll(".", "\u2024")));
}

export function unpacked<Data>(data: Data): Data {
  return rebuilt(data, (entries) => renamed(entries, (key) => key.replaceAll("\u2024", ".")));
}

function folded(entries: Entry[], code: Rewording): Entry[] {
  const values = new Map(entries);
  const row = ROWS.find((keys) => keys.every((key) => values.has(key)));
  const others = renamed(
    entries.filter(([key]) => !row?.includes(key)),
    code,
  );
  return row ? [[`*${ROWS.indexOf(row)}`, row.map((key) => values.get(key))], ...others] : others;
}

function unfolded(entries: Entry[], decode: Rewording): Entry[] {
  return entries.flatMap(([key, value]): Entry[] => {
    const row = key.startsWith("*") && ROWS[Number(key.slice(1))];
    return row ? row.map((name, index) => [name, (value as unknown[])[index]]) : [[decode(key), value]];
  });
}

function codesOf({ names }: Card): [word: string, code: string][] {
  const tokens = Object.keys(names).sort();
  return [...KEY_CODES, ...tokens.map((id, index): [string, string] => [id, `#${index}`])];
}

function recoded(card: Card, rearrange: typeof folded, swap: Rewording): Card {
  const reword: Rewording = (words) => words.replace(WORD, swap);
  const recode = <Data>(data: Data): Data => rebuilt(data, (entries) => rearrange(entries, reword), reword);
  return { ...card, runs: recode(card.runs), ...(card.offers && { offers: recode(card.offers) }) };
}

export function storedCard(card: Card): Card {
  const codes = new Map(codesOf(card));
  return recoded(card, folded, (word) => codes.get(word) ?? word.replace(LIKE_A_CODE, "#"));
}

export function readCard(stored: Card): Card {
  const present = Object.entries(unpacked(stored)).filter(([, value]) => value !== null);
  const card = Object.fromEntries(present) as unknown as Card;
  const words = new Map(codesOf(card).map(([word, code]) => [code, word]));
  return recoded(card, unfolded, (code) => words.get(code) ?? code.replace(/^#/, ""));
}
