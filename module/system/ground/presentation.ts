import { sum, type Text, termValue, text } from "../../rules/engine/text.ts";
import { roundFloat } from "../../rules/util/round.ts";
import { ROLLED_STATS } from "../../rules/ground/check.ts";
import { linksOf } from "../../rules/ground/closed.ts";
import { guardOf, isWarding, isWinded, woundPenalty } from "../../rules/ground/fighter.ts";
import { roundedTerms } from "../../rules/ground/chance.ts";
import type { GroundTypes } from "../../rules/ground/types.ts";
import { KNOCKDOWN_POINTS } from "../../rules/ground/knockdown.ts";
import { groundRules } from "../../rules/ground/rule-set.ts";
import { termName } from "../../ui/figures.ts";
import type { PartView, Presentation } from "../presentation.ts";
import { ACTOR, ARMOUR, POOLS, SKILL, WEAPON } from "./sections.ts";
import "./ground.css";

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** What holds for now and has no status icon. */
function states({ creature, house }: PartView<GroundTypes>): Text[] {
  const penalty = woundPenalty(creature, house);
  const { timers, nextTurn, round, stats } = creature;
  return [
    penalty > 0 && text("ground.sheet.wounds", { penalty }),
    isWinded(creature, house) && text("ground.sheet.winded"),
    isWarding(creature) && text("ground.sheet.warding"),
    (timers.floored ?? -1) >= nextTurn && text("ground.sheet.floored", { points: KNOCKDOWN_POINTS }),
    round > 0 && stats.freeBlowUsed && text("ground.sheet.freeBlowUsed"),
  ].filter((state) => state !== false);
}

function defenceNow(view: PartView<GroundTypes>): object {
  const { creature, house } = view;
  const guard = guardOf(creature, linksOf(creature).length > 0, house);
  const terms = roundedTerms({ ...guard.terms, ownWounds: -woundPenalty(creature, house) });
  const stops = creature.gear.stops + creature.stats.hide;
  const { gaps } = creature.gear;
  const protection = stops === 0 ? "unarmoured" : gaps === 0 ? "protectionWhole" : "protection";
  return {
    total: signed(roundFloat(sum(terms))).replace("+", ""),
    terms: Object.entries(terms).map(([key, term]) => ({
      label: view.translate(termName(key, term)),
      value: signed(termValue(term)),
    })),
    protection: view.translate(text(`ground.sheet.${protection}`, { stops, gaps })),
  };
}

export const ground: Presentation<GroundTypes> = {
  rules: groundRules,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  skill: SKILL,
  bonusRange: { min: -100, max: 100, step: 1 },
  conditions: ["reeling", "shaken"],
  bars: ({ health, actionPoints }) => ({ health, actionPoints }),
  context: (view) => ({
    meters: POOLS.map((pool) => view.meter(`${pool}.value`, view.creature.stats[pool].max)),
    states: states(view).map((state) => view.translate(state)),
    stats: ROLLED_STATS.map((stat) => view.stat(stat, { roll: stat })),
    limits: [...POOLS.map((pool) => `${pool}.max`), "hide"].map((path) => view.stat(path)),
    defence: defenceNow(view),
  }),
  weaponSummary: ({ dice, bonus, damageType, worth, handling }) => [
    text("ground.item.damage", {
      formula: { plain: `${dice}d6${bonus === 0 ? "" : signed(bonus)}` },
      type: text(`damageType.${damageType}`),
    }),
    ...(worth > 0 ? [text("ground.item.defence", { worth })] : []),
    ...(handling === "ordinary" ? [] : [text(`ground.handling.${handling}`)]),
  ],
  armourSummary: ({ stops, gaps, worth }, shield) => [
    shield ? text("ground.item.defence", { worth }) : text("ground.item.armour", { stops, gaps }),
  ],
  editBar: (bar, value) => ({ [`${bar}.value`]: Math.round(value) }),
};
