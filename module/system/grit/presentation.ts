import "./sheet.css";
import { formatList } from "../../foundry/i18n.ts";
import { Refusal, sum, type Terms, termValue, text, withoutZeros } from "../../rules/engine/text.ts";
import { poolSize } from "../../rules/grit/dice.ts";
import { emptyBoxes, boxLevels } from "../../rules/grit/health.ts";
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
import { defenceDifficulty, defencePool, soakPool } from "../../rules/grit/pools.ts";
import { gritRules } from "../../rules/grit/rule-set.ts";
import { slotState } from "../../rules/grit/turn.ts";
import { numeral } from "../../ui/dom.ts";
import { termName } from "../../ui/figures.ts";
import type { PartView, Presentation } from "../presentation.ts";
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

function pools(view: PartView<GritTypes>): object[] {
  const { creature, house } = view;
  const row = (id: string, terms: Terms, usable = true): object => ({
    label: `FOOTING.grit.sheet.pool.${id}`,
    dice: usable ? poolSize(terms) : "–",
    terms: usable
      ? formatList(
          Object.entries(withoutZeros(terms)).map(([key, term]) =>
            view.translate(
              text("grit.sheet.term", { term: termName(key, term), dice: { plain: numeral(termValue(term)) } }),
            ),
          ),
          "unit",
        )
      : view.translate(text("grit.sheet.noGuard")),
  });
  return [
    row("dodge", defencePool(creature, "dodge", house)),
    row("parry", defencePool(creature, "parry", house), creature.gear.guard),
    row("bashing", soakPool(creature, "bashing")),
    row("lethal", soakPool(creature, "lethal")),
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

  context(view) {
    const { creature } = view;
    return {
      groups: Object.entries({ attributes: ATTRIBUTES, abilities: ABILITIES }).map(([group, stats]) => ({
        label: `FOOTING.grit.sheet.${group}`,
        rows: stats.map((stat) => statRow(view, stat)),
      })),
      track: trackRows(creature.stats),
      harms: ["bashing", "lethal"].map((harm) => view.stat(harm, { live: true })),
      boxCounts: LEVELS.map((level) => view.stat(`boxes.${level}`)),
      hide: view.stat("hide"),
      inCombat: creature.round > 0,
      slots: SLOTS.map((slot) => {
        const state = slotState(creature, slot);
        return { slot, state, label: `FOOTING.grit.slot.${slot}`, stateLabel: `FOOTING.grit.state.${state}` };
      }),
      pools: pools(view),
      defenceHint: view.translate(text("grit.sheet.defenceAt", { difficulty: sum(defenceDifficulty(creature)) })),
    };
  },

  commands: {
    tick: (stats, { index }) => tick(stats, Number(index)),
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
