import { scoreTerms } from "../core/bonus.ts";
import { choiceField } from "../core/field.ts";
import type { Action } from "../core/rule-set.ts";
import { about, mapTerms, type Terms, text } from "../core/text.ts";
import { woundPenalty } from "./fighter.ts";
import { type Chance, chanceOf } from "./chance.ts";
import type { GroundTypes, GroundView } from "./types.ts";
import { chancePreview, d100, MODIFIER, succeeds } from "./percentile.ts";

export const ROLLED_STATS = ["strength", "weaponSkill", "wrestling", "defence", "nerve"] as const;
type RolledStat = (typeof ROLLED_STATS)[number];

function statOf({ event }: GroundView): RolledStat {
  return ROLLED_STATS.find((stat) => stat === event.inputs.stat) ?? "nerve";
}

function checkChance(view: GroundView): Chance {
  const { actor, house, event } = view;
  const stat = statOf(view);
  const modifier = Number(event.inputs.modifier ?? 0);
  const score = scoreTerms(actor, stat, "statScore");
  // The same number as in a nerve test, which knows neither wounds nor limits.
  if (stat === "nerve" && modifier === 0) return { chance: actor.stats.nerve, open: score, secret: {} };
  const base: Terms =
    stat === "strength" ? mapTerms(score, (value) => value * 5) : { baseChance: house.hitBase, ...score };
  const open: Terms = stat === "nerve" ? score : { ...base, ownWounds: -woundPenalty(actor, house) };
  return chanceOf({ ...open, modifier }, {}, Math.floor, house.leastHit, house.mostHit);
}

export const check: Action<GroundTypes> = {
  label: "action.check",
  icon: "fa-solid fa-dice",
  targets: "none",
  local: true,
  presets: ["stat"],
  fields: () => [choiceField("stat", "ground.statField", "nerve", ROLLED_STATS, "ground.stat"), MODIFIER],
  preview: (view) => chancePreview(checkChance(view)),
  *begin(play) {
    const who = play.actor.id;
    const stat = text(`ground.stat.${statOf(play)}`);
    const roll = yield* d100(play, "check", who, stat);
    const passed = succeeds(play, { ...checkChance(play), who, label: stat, roll });
    const said = about(who, passed ? "ground.headline.passes" : "ground.headline.failsCheck", { stat });
    play.headline({ text: said, tone: passed ? "good" : "bad", rule: "stat-rolls" });
  },
};
