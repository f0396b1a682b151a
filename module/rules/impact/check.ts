import type { OwnSkill } from "../engine/creature.ts";
import { choiceField, type Field, LIMITS, numberField } from "../engine/field.ts";
import type { View } from "../engine/play.ts";
import type { Choice, Outcome } from "../engine/question.ts";
import type { Action } from "../engine/rule-set.ts";
import { skillNamed, skillTerms, statField, statName } from "../mechanics/skills.ts";
import { PASS_OR_FAIL, type RollCall, STAT_ROLL, type StatRolls, WIN_TIE_OR_LOSE } from "../mechanics/stat-roll.ts";
import { about, namedTerms, sum, type Terms, text } from "../engine/text.ts";
import { everyWay, splitChoice } from "../mechanics/ticks.ts";
import { chanceOf, diceCounts, FACES, mostDice, rollOf, totalOf } from "./dice.ts";
import { CHARACTERISTICS, type ImpactTypes, SKILLS, SPECIALISMS, type Stat } from "./types.ts";
import { impaired } from "./points.ts";
import { diceField, MODIFIER_FIELD, modifierOf, risk, riskPreview } from "./risk.ts";
import { declaredTerms, statTerms, tickedTerms, tickFields, ticksFor } from "./specialisms.ts";

type ImpactView = View<ImpactTypes>;

const STATS: Stat[] = [...CHARACTERISTICS, ...SKILLS, ...SPECIALISMS];
const LABELS = Object.fromEntries(STATS.map((stat) => [stat, `impact.stat.${stat}`]));

/** What each skill and specialism is usually rolled with. */
const PARTNERS: Partial<Record<Stat, Stat[]>> = {
  athletics: ["strength"],
  acrobatics: ["strength", "athletics"],
  riding: ["strength"],
  horsemanship: ["strength", "riding"],
  combat: ["coordination"],
  tactics: ["perception"],
  melee: ["coordination"],
  brawling: ["coordination"],
  missile: ["coordination"],
};

const builtIn = (stat: string): Stat | undefined => STATS.find((known) => known === stat);

function usualBase(stat: string, skill: OwnSkill | undefined): string | undefined {
  const known = builtIn(stat);
  return known ? PARTNERS[known]?.[0] : skill?.base;
}

function baseField(stat: string, skill: OwnSkill | undefined): Field | undefined {
  const usual = usualBase(stat, skill);
  return usual === undefined
    ? undefined
    : choiceField("characteristic", "impact.field.characteristic", usual, CHARACTERISTICS, "impact.stat");
}

/** The built-in stats that go into a roll. */
function statsOf(view: ImpactView, { who, stat, base }: RollCall): Stat[] {
  const known = builtIn(stat);
  const characteristic = builtIn(base ?? usualBase(stat, known ? undefined : skillNamed(view.skills(who), stat)) ?? "");
  return [characteristic ?? [], known ? [...(PARTNERS[known] ?? []).slice(1), known] : []].flat();
}

function termsOf(view: ImpactView, call: RollCall, ticked: Terms): Terms {
  const { who, stat, modifier } = call;
  const roller = view.creature(who);
  const own = builtIn(stat) ? {} : skillTerms(view, who, stat);
  return impaired(roller, { ...statTerms(roller, ...statsOf(view, call)), ...own, ...ticked, modifier }, view.house);
}

/** What a total can come to, with the test of each. A difficulty of 0 is none. */
function stakesOf({ difficulty, toBeat }: RollCall): [Outcome[], ((total: number) => boolean)[]] | undefined {
  if (toBeat !== undefined)
    return [WIN_TIE_OR_LOSE, [(total) => total > toBeat, (total) => total === toBeat, (total) => total < toBeat]];
  return difficulty ? [PASS_OR_FAIL, [(total) => total >= difficulty, (total) => total < difficulty]] : undefined;
}

function choiceOf(call: RollCall, value: number): Choice {
  const counts = diceCounts(value);
  const tests = stakesOf(call)?.[1];
  const odds = tests && counts.map((count) => tests.map((test) => chanceOf(value, count, test)));
  // With nothing to reach, every die raises the total on average.
  const chances = odds?.map(([best = 0]) => best) ?? counts;
  const best = chances.indexOf(Math.max(...chances));
  return { id: "roll", label: text("skills.noDice"), faces: FACES, counts, best, ...(odds && { odds }) };
}

export const rolls: StatRolls<ImpactTypes> = {
  stats: LABELS,
  usual: "athletics",
  presets: { easy: 3, ordinary: 6, hard: 9, severe: 12 },
  difficulty: (initial) =>
    numberField("difficulty", "skills.field.difficultyOrNone", initial, { min: 0, max: LIMITS.damage }),
  modifier: MODIFIER_FIELD,
  baseField,
  prepare(view, call) {
    const roller = view.creature(call.who);
    const termsWith = (ticked: string[]): Terms => termsOf(view, call, tickedTerms(roller, ticked));
    const ticks = ticksFor(roller, ...statsOf(view, call));
    const choices = everyWay(ticks, (ticked) => choiceOf(call, sum(termsWith(ticked))));
    const automatic = { choice: "roll", count: choices[0]?.best ?? 0 };
    return {
      name: statName(LABELS, call.stat),
      strength: sum(termsWith([])),
      part: { choices, ticks, terms: namedTerms(termsWith([])), outcomes: stakesOf(call)?.[0], automatic },
      settle({ choice, dice }) {
        const terms = termsWith(splitChoice(choice).ticked);
        const total = totalOf(sum(terms), dice);
        const against = call.difficulty || undefined;
        const verdict = against === undefined ? undefined : total >= against ? "pass" : "fail";
        return { roll: rollOf(terms, dice, against), score: total, verdict };
      },
    };
  },
};

function declared(view: ImpactView): RollCall {
  const { stat = rolls.usual, characteristic, difficulty = 0 } = view.event.inputs;
  const call = { stat: `${stat}`, base: characteristic?.toString(), difficulty: Number(difficulty) };
  return { ...call, who: view.actor.id, modifier: modifierOf(view) };
}

const checkTerms = (view: ImpactView): Terms => termsOf(view, declared(view), declaredTerms(view));

export const check: Action<ImpactTypes> = {
  ...STAT_ROLL,
  fields(view) {
    const call = declared(view);
    const skills = view.skills(call.who);
    const dice = diceField(checkTerms(view), "none");
    // Against a difficulty, the dialog starts from the dice with the best chance.
    const initial = call.difficulty ? (choiceOf(call, sum(checkTerms(view))).best ?? 0) : 0;
    return [
      statField("stat", text("impact.field.stat"), rolls.usual, LABELS, skills),
      baseField(call.stat, skillNamed(skills, call.stat)) ?? [],
      tickFields(view, ...statsOf(view, call)),
      rolls.difficulty(0),
      MODIFIER_FIELD,
      { ...dice, initial } as Field,
    ].flat();
  },
  preview(view) {
    const [call, terms] = [declared(view), checkTerms(view)];
    const preview = riskPreview(view, statName(LABELS, call.stat), terms);
    const count = Math.min(mostDice(sum(terms)), Number(view.event.inputs.dice ?? 0));
    const chances = choiceOf(call, sum(terms)).odds?.[count];
    return chances ? { ...preview, odds: { outcomes: PASS_OR_FAIL, chances } } : preview;
  },
  *begin(play) {
    const { who, stat, difficulty } = declared(play);
    const label = statName(LABELS, stat);
    const count = Number(play.event.inputs.dice);
    const total = yield* risk(play, { id: "check", who, label, terms: checkTerms(play), count });
    if (!difficulty)
      return play.headline({ text: about(who, "impact.headline.check", { stat: label, total }), tone: "fair" });
    const passes = total >= difficulty;
    const said = about(who, passes ? "skills.reaches" : "skills.fallsShort", { roll: label, total, difficulty });
    play.headline({ text: said, tone: passes ? "good" : "poor" });
  },
};
