import { scoreTerms } from "../mechanics/bonus.ts";
import { LIMITS, numberField } from "../engine/field.ts";
import { plainRoll } from "../engine/question.ts";
import type { Action } from "../engine/rule-set.ts";
import { skillTerms, statField, statName } from "../mechanics/skills.ts";
import { contestChances, type RollCall, STAT_ROLL, type StatRolls, WIN_TIE_OR_LOSE } from "../mechanics/stat-roll.ts";
import { about, mapTerms, namedTerms, type Terms, text } from "../engine/text.ts";
import { woundPenalty } from "./fighter.ts";
import { type Chance, chanceOf, within } from "./chance.ts";
import type { GroundTypes, GroundView } from "./types.ts";
import { chancePreview, d100, MODIFIER, oddsOf, succeeds } from "./percentile.ts";

export const ROLLED_STATS = ["strength", "weaponSkill", "wrestling", "defence", "nerve"] as const;
const LABELS = Object.fromEntries(ROLLED_STATS.map((stat) => [stat, `ground.stat.${stat}`]));

/** The difficulty comes off the chance. */
function chanceFor(view: GroundView, { who, stat, modifier, difficulty = 0 }: RollCall): Chance {
  const [roller, { house }] = [view.creature(who), view];
  const score = Object.hasOwn(LABELS, stat) ? scoreTerms(roller, stat, "statScore") : skillTerms(view, who, stat);
  // The same number as in a nerve test, which knows neither wounds nor limits.
  if (stat === "nerve" && modifier === 0 && difficulty === 0)
    return { chance: roller.stats.nerve, open: score, secret: {} };
  const base: Terms =
    stat === "strength" ? mapTerms(score, (value) => value * 5) : { baseChance: house.hitBase, ...score };
  const open: Terms = stat === "nerve" ? score : { ...base, ownWounds: -woundPenalty(roller, house) };
  const terms: Terms = { ...open, rollDifficulty: -difficulty, modifier };
  return chanceOf(terms, {}, Math.floor, house.leastHit, house.mostHit);
}

export const rolls: StatRolls<GroundTypes> = {
  stats: LABELS,
  usual: "nerve",
  presets: { easy: -20, ordinary: 0, hard: 20, severe: 40 },
  difficulty: (initial) =>
    numberField("difficulty", "skills.field.difficultyOffChance", initial, {
      min: -LIMITS.modifier,
      max: LIMITS.modifier,
      step: 1,
    }),
  modifier: MODIFIER,
  prepare(view, call) {
    const { who, stat, difficulty, toBeat } = call;
    const { chance, open } = chanceFor(view, call);
    const name = statName(LABELS, stat);
    // A failure scores 0, a roll of exactly the chance 1, and each point under it 1 more.
    const atLeast = (score: number): number => (score <= 0 ? 1 : within(chance - score + 1, 0, 100) / 100);
    const odds =
      toBeat === undefined ? oddsOf(chance) : { outcomes: WIN_TIE_OR_LOSE, chances: contestChances(atLeast, toBeat) };
    return {
      name,
      strength: chance,
      part: { ...plainRoll("check", name, 1, 100, odds), terms: namedTerms(open) },
      settle({ dice: [total = 100] }) {
        const margin = chance - total;
        const explanation =
          margin < 0 ? about(who, "skills.oppose.fails") : about(who, "skills.oppose.margin", { margin });
        return {
          roll: { dice: [total], faces: 100, total, against: chance, againstTerms: open, under: true },
          score: Math.max(0, margin + 1),
          verdict: margin < 0 ? "fail" : "pass",
          ...(difficulty === undefined && { explanation }),
        };
      },
    };
  },
};

function declared({ actor, event }: GroundView): RollCall {
  const { stat = rolls.usual, modifier = 0, difficulty = 0 } = event.inputs;
  return { who: actor.id, stat: `${stat}`, modifier: Number(modifier), difficulty: Number(difficulty) };
}

export const check: Action<GroundTypes> = {
  ...STAT_ROLL,
  fields: (view) => [
    statField("stat", text("ground.statField"), rolls.usual, LABELS, view.skills(view.actor.id)),
    rolls.difficulty(0),
    MODIFIER,
  ],
  preview: (view) => chancePreview(chanceFor(view, declared(view))),
  *begin(play) {
    const call = declared(play);
    const [{ who }, stat] = [call, statName(LABELS, call.stat)];
    const roll = yield* d100(play, "check", who, stat);
    const passed = succeeds(play, { ...chanceFor(play, call), who, label: stat, roll });
    const said = about(who, passed ? "ground.headline.passes" : "ground.headline.failsCheck", { stat });
    play.headline({ text: said, tone: passed ? "good" : "bad", rule: "stat-rolls" });
  },
};
