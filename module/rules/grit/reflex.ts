import { bonusTerms } from "../mechanics/bonus.ts";
import { gmModifier, slipperySteps } from "../mechanics/circumstances.ts";
import { brinkWarning } from "../mechanics/pushes.ts";
import type { RuleTypes } from "../engine/creature.ts";
import { choiceField, type NumberRange } from "../engine/field.ts";
import type { Note, Play, Script } from "../engine/play.ts";
import { type Odds, plainRoll } from "../engine/question.ts";
import { about, namedTerms, sum, type Terms, type Text, text, withoutZeros } from "../engine/text.ts";
import { DIFFICULTY_RANGE, FACES, heldDifficulty, passOdds, poolSize, type Tally, tally } from "./dice.ts";
import type { Health } from "./health.ts";
import type { GritHouse } from "./house.ts";

/** The footing rules need only Grit's house table, so they also run on another game system's actors. */
export type FootingPlay = Play<RuleTypes & { house: GritHouse }>;

/** Stamina; Dexterity + Athletics; Wits + Ride; Dexterity + Ride. */
export type ReflexPool = "stamina" | "balance" | "seat" | "reins";

/** What the footing rules need to know of a creature's stats, and do to them. */
export interface Bodies {
  /** Without wound penalties. */
  pool(who: string, pool: ReflexPool): Terms;
  health(who: string): Health;
  /** Marks bashing levels that are not soaked. */
  hurtByFall(who: string, levels: number): void;
  /** Takes away what is left of this round's actions. */
  loseActions(who: string): void;
}

export interface Rolled {
  dice: number[];
  pool: Terms;
  difficulty: Terms;
}

export function poolNote(said: Text, who: string, { dice, pool, difficulty }: Rolled): Note {
  const against = heldDifficulty(sum(difficulty));
  const parts = withoutZeros(difficulty);
  const roll = { dice, faces: FACES, total: tally(dice, against).successes, against, pool: true };
  const explained = Object.keys(parts).length > 1;
  return {
    text: said,
    of: who,
    roll: { ...roll, terms: withoutZeros(pool), ...(explained && { againstTerms: parts }) },
  };
}

export function rollName(key: string, { botch }: Tally): Text {
  return botch ? text("grit.botched", { roll: text(key) }) : text(key);
}

/** The terms of a difficulty, with the GM's correction as one more. */
export function ruledDifficulty(play: Play, roll: string, terms: Terms): Terms {
  const initial = heldDifficulty(sum(terms));
  const label = text("grit.ruling.difficulty", { roll: text(`grit.roll.${roll}`) });
  const ruled = play.ruled<number>({ kind: "number", id: `${roll}Difficulty`, label, initial, ...DIFFICULTY_RANGE });
  return ruled === initial ? terms : { ...terms, ruling: ruled - sum(terms) };
}

const PASS_OR_FAIL: Record<string, Tally> = {
  pass: { successes: 1, botch: false },
  fail: { successes: 0, botch: false },
  botch: { successes: 0, botch: true },
};

export interface Reflex {
  /** Names the check for listeners, its dice, its corrections and its words. */
  id: "footing" | "saddle" | "ledge" | "bigger" | "landing" | "balance";
  who: string;
  pool: Terms;
  difficulty: Terms;
  /** The results that the GM may rule instead, if there are more than pass, fail and botch. */
  results?: Record<string, Tally>;
  odds?: (pool: number, difficulty: number) => Odds;
}

/** The range of the GM's modifier to a footing pool. */
export const MODIFIER_DICE: NumberRange = { min: -10, max: 10, step: 1 };

const prompted = new WeakMap<object, string[]>();

/** Only a creature's first footing roll in a script is put to its player; any further ones follow by themselves. */
function takePrompt(play: object, who: string): boolean {
  const earlier = prompted.get(play) ?? [];
  prompted.set(play, [...earlier, who]);
  return !earlier.includes(who);
}

/** A footing roll. Null if a listener or the GM has called it off. */
export function* reflex(play: Play, check: Reflex): Script<Tally | null> {
  const { id, who, results = PASS_OR_FAIL, odds = passOdds } = check;
  const creature = play.creature(who);
  const own = { ...check.pool, ...bonusTerms(creature, creature.saddle ? "saddle" : "footing") };
  const slippery = slipperySteps(play, who, id);
  const called = { ...check.difficulty, slippery };
  const asked = { pool: sum(own), difficulty: sum(called) };
  const heard = yield* play.check(id, who, asked);
  if (!heard) return null;
  const pool = { ...own, ...gmModifier(play, who, MODIFIER_DICE), modifier: heard.pool - asked.pool };
  const difficulty = ruledDifficulty(play, id, { ...called, modifier: heard.difficulty - asked.difficulty });

  const name = text(`grit.roll.${id}`);
  const field = choiceField(`${id}Outcome`, "", "rolled", ["rolled", ...Object.keys(results), "waived"], "grit.odds");
  const ruled = play.ruled<string>({ ...field, label: text("grit.ruling.outcome", { roll: name }) });
  if (ruled !== "rolled") return results[ruled] ?? null;

  const count = poolSize(pool);
  const against = heldDifficulty(sum(difficulty));
  const counted = withoutZeros({
    ...namedTerms(pool),
    slippery: { name: text("check.slipperyDifficulty"), value: slippery },
  });
  const [answer] = yield* play.ask({
    who,
    asks: count > 0 && takePrompt(play, who) ? "owner" : "nobody",
    title: about(who, `grit.ask.${id}`, { difficulty: against }),
    warnings: brinkWarning(who, id === "ledge" && play.ledgeBehind(who)),
    parts: [
      {
        ...plainRoll(id, name, count, FACES, odds(count, against)),
        terms: counted,
        hints: [text("grit.hint.pool", { difficulty: against })],
      },
    ],
  });
  const dice = answer?.dice ?? [];
  const result = tally(dice, against);
  // A failure at a ledge only pushes, and a landing has its own headline.
  const why = result.successes === 0 && id !== "ledge" && id !== "landing" ? about(who, `grit.why.${id}`) : undefined;
  play.note({ ...poolNote(rollName(`grit.roll.${id}`, result), who, { dice, pool, difficulty }), why });
  return result;
}
