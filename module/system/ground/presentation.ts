import { isHelpless } from "../../rules/engine/creature.ts";
import { text } from "../../rules/engine/text.ts";
import { bonusTerms, scoreTerms } from "../../rules/mechanics/bonus.ts";
import { ROLLED_STATS } from "../../rules/ground/check.ts";
import { linksOf } from "../../rules/ground/closed.ts";
import { guardOf, isWarding, isWinded, woundPenalty } from "../../rules/ground/fighter.ts";
import { roundedTerms } from "../../rules/ground/chance.ts";
import type { GroundTypes } from "../../rules/ground/types.ts";
import { balanceTerms, KNOCKDOWN_POINTS } from "../../rules/ground/knockdown.ts";
import { groundRules } from "../../rules/ground/rule-set.ts";
import { forEachOf } from "../entries.ts";
import type { Defence, Health, PartView, Presentation } from "../presentation.ts";
import { footingTile } from "../sheets/vitals.ts";
import { ACTOR, ARMOUR, POOLS, SKILL, WEAPON } from "./sections.ts";

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

function health({ creature, house }: PartView<GroundTypes>): Health {
  const penalty = woundPenalty(creature, house);
  const { timers, nextTurn, round, stats } = creature;
  const { value, max } = stats.health;
  return {
    state: text(value >= max ? "sheet.unhurt" : value > max / 2 ? "ground.sheet.hurt" : "ground.sheet.badlyHurt"),
    toll: penalty > 0 && text("ground.sheet.toll", { penalty }),
    notes: [
      isWinded(creature, house) && text("ground.sheet.winded"),
      isWarding(creature) && text("ground.sheet.warding"),
      (timers.floored ?? -1) >= nextTurn && text("ground.sheet.floored", { points: KNOCKDOWN_POINTS }),
      round > 0 && stats.freeBlowUsed && text("ground.sheet.freeBlowUsed"),
    ],
  };
}

function defences({ creature, house }: PartView<GroundTypes>): Defence[] {
  const guard = guardOf(creature, linksOf(creature).length > 0, house);
  const { stops, gaps } = creature.gear;
  return [
    {
      label: text("ground.sheet.defence"),
      terms: isHelpless(creature)
        ? undefined
        : roundedTerms({ ...guard.terms, ownWounds: -woundPenalty(creature, house) }),
    },
    {
      label: text("ground.sheet.armour"),
      terms: { armour: stops, ...scoreTerms(creature, "hide"), ...bonusTerms(creature, "soak") },
      note: gaps > 0 ? text("ground.sheet.gaps", { gaps }) : undefined,
    },
    footingTile(creature, { terms: balanceTerms(creature, house), hint: text("ground.sheet.footingHint") }),
  ];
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
  health,
  defences,
  toughness: [...POOLS.map((pool) => `${pool}.max`), "hide"],
  context: (view) => ({
    ...forEachOf(POOLS, (pool) => view.meter(`${pool}.value`, view.creature.stats[pool].max)),
    stats: ROLLED_STATS.map((stat) => view.stat(stat, { roll: stat })),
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
