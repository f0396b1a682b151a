import { isHelpless } from "../../rules/engine/creature.ts";
import { knownDefences } from "../../rules/impact/defence.ts";
import { statTerms } from "../../rules/impact/specialisms.ts";
import { protection } from "../../rules/impact/wounding.ts";
import { bonusTerms } from "../../rules/mechanics/bonus.ts";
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
import { fullPoints, impaired, painPenalty } from "../../rules/impact/points.ts";
import { impactRules } from "../../rules/impact/rule-set.ts";
import { impairment, severity, worstWound } from "../../rules/impact/wounds.ts";
import { numeral } from "../../ui/dom.ts";
import type { Changes, Defence, Health, PartView, Presentation } from "../presentation.ts";
import { cellsOf } from "../sheets/rows.ts";
import { footingTile } from "../sheets/vitals.ts";
import { ACTOR, ARMOUR, MOST_WOUNDS, SKILL, WEAPON } from "./sections.ts";
import { deleteSpecialism, editSpecialism } from "./specialism-editor.ts";
import { tick, trackRows } from "./track.ts";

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
  const { stats, round } = view.creature;
  const rollable = (list: readonly Stat[]): object[] => list.map((stat) => view.stat(stat, { roll: stat }));
  const worst = worstWound(stats, view.house);
  const full = fullPoints(view.creature, view.house);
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
    track: trackRows(view),
    addUp:
      worst &&
      stats.wounds[worst] === 0 &&
      view.translate(text("sheet.impact.addUp", { wound: text(`impact.woundTaken.${worst}`) })),
    inCombat: round > 0,
    actionPoints:
      round > 0
        ? view.meter("actionPoints.value", stats.actionPoints.max)
        : { ...view.stat("actionPoints.value", { shown: numeral(full) }), input: false, cells: cellsOf(full, full) },
  };
}

function healthOf({ creature, house }: PartView<ImpactTypes>): Health {
  const { stats } = creature;
  const [worst, penalty] = [worstWound(stats, house), impairment(stats, house)];
  return {
    state: text(worst ? `sheet.impact.state.${worst}` : "sheet.unhurt"),
    toll: penalty < 0 && text("sheet.impact.impaired", { by: -penalty }),
    notes: [
      painPenalty(creature) < 0 && text(`sheet.impact.${stats.pain?.stunned ? "stunned" : "staggered"}`),
      !!stats.painless && text("sheet.impact.painless"),
    ],
  };
}

const REACTIONS = ["none", "dodge", "block", "parry"] as const;

function defences({ creature, house }: PartView<ImpactTypes>): Defence[] {
  const known = isHelpless(creature) ? [] : knownDefences(creature, house);
  const [skills, kind] = creature.saddle
    ? ([["riding", "horsemanship"], "saddle"] as const)
    : ([["athletics", "acrobatics"], "footing"] as const);
  const footing = { ...statTerms(creature, "strength", ...skills), ...bonusTerms(creature, kind) };
  return [
    ...REACTIONS.map((id) => {
      const { terms, cost } = known.find((each) => each.id === id) ?? {};
      const label = text(id === "none" ? "sheet.impact.passive" : `impact.defence.made.${id}`);
      return { label, terms, note: cost ? text("impact.cost", { points: cost }) : undefined };
    }),
    {
      label: text("sheet.impact.protection"),
      terms: protection(creature),
      hint: text("sheet.impact.protectionHint"),
    },
    footingTile(creature, { terms: impaired(creature, footing, house) }),
  ];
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
  health: healthOf,
  defences,
  toughness: ["hide", "painless"],
  commands: { tick },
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
