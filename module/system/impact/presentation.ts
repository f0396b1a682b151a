import { readNumber } from "../../rules/engine/field.ts";
import { text } from "../../rules/engine/text.ts";
import {
  CHARACTERISTICS,
  type ImpactTypes,
  type ImpactStats,
  SKILLS,
  SPECIALISMS,
  type Stat,
  WOUND_LEVELS,
} from "../../rules/impact/types.ts";
import type { ImpactHouse } from "../../rules/impact/house.ts";
import { fullPoints, painPenalty } from "../../rules/impact/points.ts";
import { impactRules } from "../../rules/impact/rule-set.ts";
import { impairment, severity, worstWound } from "../../rules/impact/wounds.ts";
import type { Changes, PartView, Presentation } from "../presentation.ts";
import { ACTOR, ARMOUR, MOST_WOUNDS, SKILL, WEAPON } from "./sections.ts";
import { deleteSpecialism, editSpecialism } from "./specialism-editor.ts";
import "./impact.css";

const LEVELS = WOUND_LEVELS.length;

/** Health is the number of levels left above the one that the wounds come to. */
function health(stats: Pick<ImpactStats, "wounds">, house: ImpactHouse): number {
  const worst = worstWound(stats, house);
  return LEVELS - (worst ? severity(worst) : 0);
}

/** Makes sure of one wound at the level that this much health stands for, and heals whatever would come to more. */
function woundsFor(left: number, stats: ImpactStats, house: ImpactHouse): Changes {
  const worst = LEVELS - 1 - readNumber(left, text("sheet.health"), { min: 0, max: LEVELS, step: 1 });
  const most = house.woundsAddUp ? house.woundsPerLevel - 1 : MOST_WOUNDS;
  const counts = WOUND_LEVELS.map((level, index) => [
    `wounds.${level}`,
    index > worst ? 0 : Math.min(Math.max(stats.wounds[level], Number(index === worst)), most),
  ]);
  return Object.fromEntries(counts);
}

function context(view: PartView<ImpactTypes>): object {
  const { stats, gear, round } = view.creature;
  const rollable = (list: readonly Stat[]): object[] => list.map((stat) => view.stat(stat, { roll: stat }));
  const penalty = impairment(stats, view.house);
  const worst = worstWound(stats, view.house);
  const pain = painPenalty(view.creature) < 0 && (stats.pain?.stunned ? "stunned" : "staggered");
  return {
    characteristics: rollable(CHARACTERISTICS),
    skills: rollable(SKILLS),
    specialisms: rollable(SPECIALISMS),
    ownSpecialisms: (stats.specialisms ?? []).map(({ name, skill, value, always }, index) => ({
      name,
      value,
      index,
      hint: view.translate(
        text(always ? "specialism.counted" : "specialism.ticked", { skill: text(`impact.stat.${skill}`) }),
      ),
      inputs: JSON.stringify({ stat: skill, ...(!always && { [`specialism${index}`]: true }) }),
    })),
    hide: view.stat("hide"),
    armour: gear.armour,
    actionPoints: round > 0 && view.meter("actionPoints.value", stats.actionPoints.max),
    fullPoints: fullPoints(view.creature, view.house),
    painless: (view.editing || stats.painless) && view.stat("painless"),
    pain: pain && view.translate(text(`sheet.impact.${pain}`)),
    addUp:
      worst &&
      stats.wounds[worst] === 0 &&
      view.translate(text("sheet.impact.addUp", { wound: text(`impact.woundTaken.${worst}`) })),
    impaired: penalty < 0,
    impairment: view.translate(
      text(penalty < 0 ? "sheet.impact.impaired" : "sheet.impact.unimpaired", { by: -penalty }),
    ),
    wounds: WOUND_LEVELS.map((level) => ({
      level,
      label: view.translate(text(`impact.wound.${level}`)),
      count: stats.wounds[level],
    })),
  };
}

export const impact: Presentation<ImpactTypes> = {
  rules: impactRules,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  skill: SKILL,
  bonusRange: { min: -30, max: 30, step: 0.5 },
  conditions: [],
  bars: (stats, house) => ({
    health: { value: health(stats, house), max: WOUND_LEVELS.length },
    actionPoints: { ...stats.actionPoints },
  }),
  context,
  commands: {
    wound({ wounds }, data) {
      const level = WOUND_LEVELS.find((known) => known === data.level);
      if (!level) return {};
      return { [`wounds.${level}`]: Math.min(Math.max(wounds[level] + Number(data.by), 0), MOST_WOUNDS) };
    },
  },
  dialogs: { specialism: editSpecialism, forget: deleteSpecialism },
  weaponSummary: ({ rating, damageType, bonus }) => [
    text("sheet.impact.ratingOf", { rating }),
    text(`damageType.${damageType}`),
    ...(bonus ? [text("sheet.impact.bonusOf", { bonus: { plain: bonus > 0 ? `+${bonus}` : `−${-bonus}` } })] : []),
  ],
  armourSummary: ({ protection }, shield) => [
    shield ? text("sheet.item.shield") : text("sheet.impact.protectionOf", { protection }),
  ],
  editBar: (bar, value, stats, house) =>
    bar === "health" ? woundsFor(value, stats, house) : { "actionPoints.value": value },
};
