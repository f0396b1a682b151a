import { has, isHelpless } from "../core/creature.ts";
import type { Action, RuleSet } from "../core/rule-set.ts";
import { about, text } from "../core/text.ts";
import { attack, blow } from "./attack.ts";
import { check } from "./check.ts";
import { dropBrokenLinks, linksOf, partnersOf } from "./closed.ts";
import { breakAway, closeIn } from "./closing.ts";
import { putOut } from "./hit.ts";
import { type GroundTypes, POOLS, UNARMED } from "./types.ts";
import { summariseGear } from "./gear.ts";
import { GROUND_HOUSE } from "./house.ts";
import { stand } from "./stand.ts";
import { movement, upkeep } from "./turns.ts";
import { ward } from "./ward.ts";
import { wrestle } from "./wrestle.ts";

/** Follows a change of health by hand, to 0 or back from it. */
const healthEdited: Action<GroundTypes> = {
  label: "ground.stat.health",
  icon: "fa-solid fa-heart",
  targets: "none",
  quiet: true,
  *begin(play) {
    const { actor } = play;
    const out = actor.stats.health.value <= 0;
    if (out === has(actor, "dead")) return;
    if (out) return putOut(play, actor.id);
    play.cause({ kind: "condition", who: actor.id, condition: "dead", active: false });
    play.headline({ text: about(actor.id, "ground.headline.back"), tone: "good", rule: "wounds" });
  },
};

export const groundRules: RuleSet<GroundTypes> = {
  id: "ground",
  house: GROUND_HOUSE,
  summariseGear,
  initiative: () => "1d100",
  keys: { wrestle: { key: "KeyG", label: "ground.action.wrestle" }, stand: { key: "KeyH", label: "action.stand" } },
  actions: { attack, blow, closeIn, wrestle, breakAway, ward, stand, check, healthEdited },
  upkeep,
  movement,
  *aftermath(play, who) {
    // Ground's own actions move nobody, so they part a pair only by a death.
    if (!(play.event.action in groundRules.actions) || has(play.creature(who), "dead")) dropBrokenLinks(play, who);
    // A ward does not outlast a fall.
    const { posture, timers } = play.creature(who);
    if (posture === "prone" && "ward" in timers) play.cause({ kind: "set", who, path: "timers.ward", value: null });
  },
  cannotMount: (view) =>
    partnersOf(view, view.actor).every(isHelpless) ? undefined : about(view.actor.id, "ground.refusal.breakFirst"),
  noticeEdit: (before, after) =>
    before.health.value > 0 === after.health.value > 0 ? undefined : { action: "healthEdited", inputs: {} },
  incapacity: ({ health }) => (health.value <= 0 ? "dead" : undefined),
  ceiling: (stats, path) => POOLS.flatMap((pool) => (path === `stats.${pool}.value` ? stats[pool].max : []))[0],
  trackerText: ({ stats }) => text("ground.cost", { points: stats.actionPoints.value, wind: stats.wind.value }),
  lockedWith: linksOf,
  unarmed: UNARMED,
};
