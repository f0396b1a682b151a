import { choiceField, flagField } from "../core/field.ts";
import type { View } from "../core/play.ts";
import type { Action } from "../core/rule-set.ts";
import { about, type Terms, text } from "../core/text.ts";
import { difficultyField, MODIFIER_FIELD } from "./attack.ts";
import { FACES, poolPreview, poolSize, tally, USUAL_DIFFICULTY, verdictOf } from "./dice.ts";
import { ABILITIES, type Ability, ATTRIBUTES, type Attribute, type GritTypes } from "./types.ts";
import { statTerms } from "./pools.ts";
import { poolNote } from "./reflex.ts";
import { woundTerms } from "./turn.ts";

const STATS = [...ATTRIBUTES, ...ABILITIES];

/** What the dialog starts from: an attribute alone, or an ability with Dexterity. */
function clicked({ event }: View<GritTypes>): { attribute: Attribute; ability: Ability | undefined } {
  const { stat } = event.inputs;
  return {
    attribute: ATTRIBUTES.find((name) => name === stat) ?? "dexterity",
    ability: ABILITIES.find((name) => name === stat),
  };
}

function statsOf(view: View<GritTypes>): (Attribute | Ability)[] {
  const { attribute, ability } = { ...clicked(view), ...view.event.inputs };
  return STATS.filter((name) => name === attribute || name === ability);
}

function checkPool(view: View<GritTypes>): Terms {
  const { reflexive, modifier = 0 } = view.event.inputs;
  const { actor } = view;
  return { ...statTerms(actor, ...statsOf(view)), ...(!reflexive && woundTerms(actor)), modifier: Number(modifier) };
}

function difficultyOf({ event }: View<GritTypes>): number {
  return Number(event.inputs.difficulty ?? USUAL_DIFFICULTY);
}

const TONES = { pass: "good", fail: "poor", botch: "bad" } as const;

export const check: Action<GritTypes, void> = {
  label: "action.check",
  icon: "fa-solid fa-dice",
  targets: "none",
  local: true,
  presets: ["stat"],

  fields(view) {
    const { attribute, ability = "none" } = clicked(view);
    return [
      choiceField("stat", "grit.field.stat", "dexterity", STATS, "grit.stat"),
      choiceField("attribute", "grit.field.attribute", attribute, ATTRIBUTES, "grit.stat"),
      choiceField("ability", "grit.field.ability", ability, ["none", ...ABILITIES], "grit.stat"),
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
    const result = tally(dice, difficultyOf(play));
    const [attribute = text("action.check"), ability] = statsOf(play).map((name) => text(`grit.stat.${name}`));
    const roll = ability ? text("grit.pair", { attribute, ability }) : attribute;
    const verdict = verdictOf(result);
    play.note(poolNote(roll, who, { dice, pool, difficulty: { base: difficultyOf(play) } }));
    play.headline({ text: about(who, `grit.verdict.${verdict}`, { roll }), tone: TONES[verdict], rule: "dice" });
  },
};
