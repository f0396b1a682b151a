import type { OwnSkill } from "../engine/creature.ts";
import { choiceField, type Field, flagField } from "../engine/field.ts";
import type { View } from "../engine/play.ts";
import { plainRoll } from "../engine/question.ts";
import type { Action } from "../engine/rule-set.ts";
import { type StatLabels, skillNamed, skillTerms, statField, statName } from "../mechanics/skills.ts";
import { contestChances, STAT_ROLL, type StatRolls, VERDICT_TONES, WIN_TIE_OR_LOSE } from "../mechanics/stat-roll.ts";
import { about, namedTerms, type Terms, type Text, text, withoutZeros } from "../engine/text.ts";
import { difficultyField, MODIFIER_FIELD } from "./attack.ts";
import { checkScale } from "./called-check.ts";
import { chances, FACES, passOdds, poolPreview, poolSize, tally, USUAL_DIFFICULTY, verdictOf } from "./dice.ts";
import { ABILITIES, ATTRIBUTES, type Attribute, type GritTypes } from "./types.ts";
import { statTerms } from "./pools.ts";
import { poolNote } from "./reflex.ts";
import { woundTerms } from "./turn.ts";

type GritView = View<GritTypes>;

const NO_ABILITY = "none";

const labelsOf = (stats: readonly string[]): StatLabels =>
  Object.fromEntries(stats.map((stat) => [stat, `grit.stat.${stat}`]));
const LABELS = labelsOf([...ATTRIBUTES, ...ABILITIES]);

/** An attribute, alone or with an ability or a skill of the creature's own. */
interface Pairing {
  attribute: Attribute;
  ability: string;
}

const attributeNamed = (name: unknown): Attribute | undefined => ATTRIBUTES.find((known) => known === name);

/** An attribute is rolled alone, an ability with Dexterity, and a skill with the attribute that it names. */
function usualPairing(stat: string, skill: OwnSkill | undefined): Pairing {
  const alone = attributeNamed(stat);
  return { attribute: alone ?? attributeNamed(skill?.base) ?? "dexterity", ability: alone ? NO_ABILITY : stat };
}

function pairingTerms(view: GritView, who: string, { attribute, ability }: Pairing): Terms {
  const known = ABILITIES.filter((name) => name === ability);
  const own = known.length === 0 && ability !== NO_ABILITY && skillTerms(view, who, ability);
  return { ...statTerms(view.creature(who), attribute, ...known), ...own };
}

function nameOf({ attribute, ability }: Pairing): Text {
  const first = statName(LABELS, attribute);
  return ability === NO_ABILITY ? first : text("grit.pair", { attribute: first, ability: statName(LABELS, ability) });
}

const attributeField = (initial: Attribute): Field =>
  choiceField("attribute", "grit.field.attribute", initial, ATTRIBUTES, "grit.stat");

export const rolls: StatRolls<GritTypes> = {
  stats: LABELS,
  usual: "athletics",
  presets: checkScale.presets,
  difficulty: difficultyField,
  modifier: MODIFIER_FIELD,
  baseField: (stat, skill) => (attributeNamed(stat) ? undefined : attributeField(usualPairing(stat, skill).attribute)),
  prepare(view, { who, stat, base, modifier, difficulty = USUAL_DIFFICULTY, toBeat }) {
    const usual = usualPairing(stat, skillNamed(view.skills(who), stat));
    const pairing = { ...usual, attribute: attributeNamed(base) ?? usual.attribute };
    const terms = withoutZeros({ ...pairingTerms(view, who, pairing), ...woundTerms(view.creature(who)), modifier });
    const [name, count] = [nameOf(pairing), poolSize(terms)];
    const odds =
      toBeat === undefined
        ? passOdds(count, difficulty)
        : { outcomes: WIN_TIE_OR_LOSE, chances: contestChances(chances(count, difficulty).atLeast, toBeat) };
    return {
      name,
      strength: count,
      part: { ...plainRoll("check", name, count, FACES, odds), terms: namedTerms(terms) },
      settle({ dice }) {
        const result = tally(dice, difficulty);
        const roll = { dice, faces: FACES, total: result.successes, against: difficulty, pool: true, terms };
        return { roll, score: result.successes, verdict: verdictOf(result) };
      },
    };
  },
};

/** What the dialog starts from. */
function clicked(view: GritView): Pairing {
  const stat = `${view.event.inputs.stat ?? "dexterity"}`;
  return usualPairing(stat, skillNamed(view.skills(view.actor.id), stat));
}

const chosen = (view: GritView): Pairing => ({ ...clicked(view), ...view.event.inputs });

function checkPool(view: GritView): Terms {
  const { reflexive, modifier = 0 } = view.event.inputs;
  const { actor } = view;
  const wounds = !reflexive && woundTerms(actor);
  return { ...pairingTerms(view, actor.id, chosen(view)), ...wounds, modifier: Number(modifier) };
}

function difficultyOf({ event }: GritView): number {
  return Number(event.inputs.difficulty ?? USUAL_DIFFICULTY);
}

export const check: Action<GritTypes, void> = {
  ...STAT_ROLL,

  fields(view) {
    const { attribute, ability } = clicked(view);
    const skills = view.skills(view.actor.id);
    return [
      statField("stat", text("grit.field.stat"), "dexterity", LABELS, skills),
      attributeField(attribute),
      statField("ability", text("grit.field.ability"), ability, labelsOf([NO_ABILITY, ...ABILITIES]), skills),
      difficultyField(),
      MODIFIER_FIELD,
      flagField("reflexive", "grit.field.reflexive"),
    ];
  },

  preview: (view) => poolPreview(checkPool(view), difficultyOf(view)),

  *begin(play) {
    const who = play.actor.id;
    const pool = checkPool(play);
    const dice = yield* play.roll("check", who, poolSize(pool), FACES);
    const roll = nameOf(chosen(play));
    const verdict = verdictOf(tally(dice, difficultyOf(play)));
    play.note(poolNote(roll, who, { dice, pool, difficulty: { base: difficultyOf(play) } }));
    const said = about(who, `grit.verdict.${verdict}`, { roll });
    play.headline({ text: said, tone: VERDICT_TONES[verdict], rule: "dice" });
  },
};
