import { readNumber } from "../../rules/core/field.ts";
import { text } from "../../rules/core/text.ts";
import {
  CHARACTERISTICS,
  type ImpactTypes,
  type ImpactStats,
  SKILLS,
  SPECIALISMS,
  type Stat,
  WOUND_LEVELS,
} from "../../rules/impact/types.ts";
import { fullPoints } from "../../rules/impact/points.ts";
import { impactRules } from "../../rules/impact/rule-set.ts";
import { impairment } from "../../rules/impact/wounds.ts";
import type { Changes, PartView, Presentation } from "../presentation.ts";
import { ACTOR, ARMOUR, MOST_WOUNDS, SKILL, WEAPON } from "./sections.ts";
import { editSpecialism } from "./specialism-editor.ts";
import "./impact.css";

const LEVELS = WOUND_LEVELS.length;

/** Only the worst wound counts, so health is the number of levels left above it. */
function health({ wounds }: ImpactStats): number {
  return WOUND_LEVELS.length - 1 - WOUND_LEVELS.findLastIndex((level) => wounds[level] > 0);
}

/** Heals whatever is worse than the level that this much health stands for, and makes sure of one wound there. */
function woundsFor(left: number, { wounds }: ImpactStats): Changes {
  const worst = LEVELS - 1 - readNumber(left, text("sheet.health"), { min: 0, max: LEVELS, step: 1 });
  const counts = WOUND_LEVELS.map((level, index) => [
    `wounds.${level}`,
    index > worst ? 0 : Math.max(wounds[level], 1),
  ]);
  return Object.fromEntries(counts.slice(Math.max(worst, 0)));
}

function context(view: PartView<ImpactTypes>): object {
  const { stats, gear, round } = view.creature;
  const rollable = (list: readonly Stat[]): object[] => list.map((stat) => view.stat(stat, { roll: stat }));
  const penalty = impairment(stats);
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
    fullPoints: fullPoints(view.creature),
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
  bars: (stats) => ({
    health: { value: health(stats), max: WOUND_LEVELS.length },
    actionPoints: { ...stats.actionPoints },
  }),
  context,
  commands: {
    wound({ wounds }, data) {
      const level = WOUND_LEVELS.find((known) => known === data.level);
      if (!level) return {};
      return { [`wounds.${level}`]: Math.min(Math.max(wounds[level] + Number(data.by), 0), MOST_WOUNDS) };
    },
    // The name is checked too, so that a double click does not take the next one as well.
    forget: ({ specialisms = [] }, data) => ({
      specialisms: specialisms.filter(({ name }, index) => `${index}` !== data.index || name !== data.name),
    }),
  },
  dialogs: { specialism: editSpecialism },
  weaponSummary: ({ rating, damageType, bonus }) => [
    text("sheet.impact.ratingOf", { rating }),
    text(`damageType.${damageType}`),
    ...(bonus ? [text("sheet.impact.bonusOf", { bonus: { plain: bonus > 0 ? `+${bonus}` : `−${-bonus}` } })] : []),
  ],
  armourSummary: ({ protection }, shield) => [
    shield ? text("sheet.item.shield") : text("sheet.impact.protectionOf", { protection }),
  ],
  editBar: (bar, value, stats) => (bar === "health" ? woundsFor(value, stats) : { "actionPoints.value": value }),
};
