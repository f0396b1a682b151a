import "./sheet.css";
import { isHelpless } from "../../rules/engine/creature.ts";
import { Refusal, sum, type Terms, text } from "../../rules/engine/text.ts";
import { poolSize } from "../../rules/grit/dice.ts";
import { boxLevels, emptyBoxes, healthName, healthOf, PENALTIES } from "../../rules/grit/health.ts";
import {
  ABILITIES,
  type Ability,
  ATTRIBUTES,
  type Attribute,
  type GritTypes,
  LEVELS,
  SLOTS,
  WHOLE_ACTION,
} from "../../rules/grit/types.ts";
import {
  defenceDifficulty,
  defencePool,
  type Guard,
  REFLEX_POOLS,
  soakPool,
  statTerms,
} from "../../rules/grit/pools.ts";
import { gritRules } from "../../rules/grit/rule-set.ts";
import { slotState } from "../../rules/grit/turn.ts";
import { bonusTerms } from "../../rules/mechanics/bonus.ts";
import { isHanging } from "../../rules/mechanics/rising.ts";
import { numeral } from "../../ui/dom.ts";
import type { Defence, PartView, Presentation } from "../presentation.ts";
import { footingTile } from "../sheets/vitals.ts";
import { ACTOR, ARMOUR, SKILL, WEAPON } from "./sections.ts";
import { markTo, tick, trackRows } from "./track.ts";

const USUAL_DOTS = 5;

function statRow(view: PartView<GritTypes>, stat: Attribute | Ability): object {
  if (view.editing) return view.stat(stat);
  const value = view.creature.stats[stat];
  const name = text(`grit.stat.${stat}`);
  return {
    stat,
    name: view.translate(name),
    spoken: view.translate(text("grit.sheet.roll", { stat: name, dots: value })),
    inputs: JSON.stringify({ stat }),
    dots: Array.from({ length: Math.max(USUAL_DOTS, value) }, (_, dot) => (dot < value ? "full" : "")),
  };
}

function inDice(terms: Terms): Pick<Defence, "terms" | "value"> {
  return { terms, value: poolSize(terms) };
}

function defences({ creature, house }: PartView<GritTypes>): Defence[] {
  const guard = (id: Guard, isArmed: boolean): Defence => ({
    label: text(`grit.sheet.pool.${id}`),
    ...(isArmed && !isHelpless(creature) && !isHanging(creature) && inDice(defencePool(creature, id, house))),
    hint: isArmed
      ? text("grit.sheet.defenceAt", { difficulty: sum(defenceDifficulty(creature)) })
      : text("grit.sheet.noGuard"),
  });
  const footing = {
    ...statTerms(creature, ...REFLEX_POOLS[creature.saddle ? "seat" : "stamina"]),
    ...bonusTerms(creature, creature.saddle ? "saddle" : "footing"),
  };
  return [
    guard("dodge", true),
    guard("parry", creature.gear.guard),
    { label: text("grit.sheet.pool.bashing"), ...inDice(soakPool(creature, "bashing")) },
    { label: text("grit.sheet.pool.lethal"), ...inDice(soakPool(creature, "lethal")) },
    footingTile(creature, { ...inDice(footing), hint: text("grit.sheet.footingHint") }),
  ];
}

export const grit: Presentation<GritTypes> = {
  rules: gritRules,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  skill: SKILL,
  bonusRange: { min: -10, max: 10, step: 1 },
  conditions: ["astride", "pinned"],
  bars: (stats) => ({
    health: { value: emptyBoxes(stats), max: boxLevels(stats).length },
    actionPoints: { value: SLOTS.filter((slot) => stats[slot] > 0).length, max: SLOTS.length },
  }),

  health({ creature: { stats } }) {
    const level = healthOf(stats);
    const count = level === "incapacitated" ? 0 : -PENALTIES[level];
    return { state: healthName(level), toll: count > 0 && text("grit.sheet.toll", { count }) };
  },
  defences,
  toughness: ["hide"],

  context(view) {
    const { creature } = view;
    return {
      groups: Object.entries({ attributes: ATTRIBUTES, abilities: ABILITIES }).map(([group, stats]) => ({
        label: `FOOTING.grit.sheet.${group}`,
        rows: stats.map((stat) => statRow(view, stat)),
      })),
      track: trackRows(creature.stats),
      harms: ["bashing", "lethal"].map((harm) => ({ ...view.stat(harm, { live: true }), harm })),
      boxCounts: LEVELS.map((level) => view.stat(`boxes.${level}`)),
      inCombat: creature.round > 0,
      slots: SLOTS.map((slot) => {
        const state = slotState(creature, slot);
        return { slot, state, label: `FOOTING.grit.slot.${slot}`, stateLabel: `FOOTING.grit.state.${state}` };
      }),
    };
  },

  commands: {
    tick: (stats, { index }, shift) => tick(stats, Number(index), shift),
    useAction(stats, { slot }) {
      if (slot === "actionA") return { actionA: stats.actionA > 0 ? 0 : WHOLE_ACTION };
      return { actionB: stats.actionB > 0 ? 0 : WHOLE_ACTION, defences: 0 };
    },
  },

  weaponSummary: ({ damage, lethal }) => [
    text(`grit.sheet.deals.${lethal ? "lethal" : "bashing"}`, {
      dice: { plain: numeral(damage, true) },
    }),
  ],
  armourSummary: ({ soak }, shield) => [shield ? text("grit.sheet.shield") : text("grit.sheet.soaks", { soak })],

  editBar(bar, value, stats) {
    if (!Number.isInteger(value)) {
      const field = text(bar === "health" ? "grit.sheet.health" : "grit.sheet.actions");
      throw new Refusal(text("input.notWhole", { field, input: value }));
    }
    if (bar === "health") return markTo(stats, boxLevels(stats).length - value);
    return { actionA: value > 1 ? WHOLE_ACTION : 0, actionB: value > 0 ? WHOLE_ACTION : 0, defences: 0 };
  },
};
