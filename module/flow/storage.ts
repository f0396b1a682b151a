// A card as it is stored. Every client keeps the whole chat log, and most of a card is its runs' keys and token ids,
// so those are stored short. The rest of the record stays as it is.
import { isTree } from "../rules/core/paths.ts";
import type { Card } from "./card.ts";

/** Part of the card format: a word's place is its code, so words are only ever added at the end. */
const KEYS = `key args name token text roll dice faces total terms kind who from path choice against relative perRound
  strength facts transcript answers heard seen notes changes settled order rounds posture conditions round nextTurn body
  size legCount light immune spineHurt injuries timers stats gear armour target headline results until side secret
  condition question parts choices counts label automatic outcomes attackRolled damageRolled actionPoints value
  coordination perception athletics acrobatics horsemanship brawling serious critical dexterity stamina incapacitated
  weaponSkill wrestling defence freeBlowUsed lastTurn damageType handling againstTerms`.split(/\s+/);

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const codeOf = (index: number): string => `${LETTERS[Math.floor(index / 26) - 1] ?? ""}${LETTERS[index % 26]}`;
const KEY_CODES = KEYS.map((key, index): [string, string] => [key, codeOf(index)]);

type Renaming = (word: string) => string;
const asItIs: Renaming = (word) => word;

function renamed(data: unknown, key: Renaming, value: Renaming = asItIs): unknown {
  if (typeof data === "string") return value(data);
  if (Array.isArray(data)) return data.map((entry) => renamed(entry, key, value));
  if (!isTree(data)) return data;
  const entries = Object.entries(data).filter(([, entry]) => entry !== undefined);
  // What a user typed is never taken for a token id.
  return Object.fromEntries(
    entries.map(([name, entry]) => [key(name), renamed(entry, key, name === "plain" ? asItIs : value)]),
  );
}

/** Foundry reads a dot in a key as a path, so keys are stored with a look-alike. */
export function packed<Data>(data: Data): Data {
  return renamed(data, (key) => key.replaceAll(".", "\u2024")) as Data;
}

export function unpacked<Data>(data: Data): Data {
  return renamed(data, (key) => key.replaceAll("\u2024", ".")) as Data;
}

function recoded(card: Card, turn: (pair: [string, string]) => [string, string]): Card {
  const tokenCodes = Object.keys(card.names)
    .sort()
    .map((id, index): [string, string] => [id, `#${index}`]);
  const [keys, tokens] = [new Map(KEY_CODES.map(turn)), new Map(tokenCodes.map(turn))];
  const token: Renaming = (word) => tokens.get(word) ?? word;
  return { ...card, runs: renamed(card.runs, (key) => keys.get(key) ?? token(key), token) as Card["runs"] };
}

export function storedCard(card: Card): Card {
  return recoded(card, (pair) => pair);
}

export function readCard(stored: Card): Card {
  const present = Object.entries(unpacked(stored)).filter(([, value]) => value !== null);
  return recoded(Object.fromEntries(present) as unknown as Card, ([word, code]) => [code, word]);
}
