import { isHelpless } from "../engine/creature.ts";
import { paceUnder } from "../mechanics/pace.ts";
import type { Surroundings } from "../engine/play.ts";
import { immobility } from "../mechanics/rising.ts";
import type { RuleSet, Stride } from "../engine/rule-set.ts";
import { about } from "../engine/text.ts";
import { dropBrokenLinks, linksOf, partnersAmong, unlink } from "./closed.ts";
import { type Cost, cannotAfford, cannotBeUpAndDoing, pay } from "./costs.ts";
import type { GroundHouse } from "./house.ts";
import type { Fighter, GroundTypes, GroundPlay } from "./types.ts";
import { KNOCKDOWN_POINTS } from "./knockdown.ts";

function renew(play: GroundPlay, who: string, values: Record<string, number | boolean>): void {
  for (const [path, value] of Object.entries(values)) play.cause({ kind: "set", who, path: `stats.${path}`, value });
}

export const renewals: RuleSet<GroundTypes>["intents"] = {
  roundStart: (play, who) => renew(play, who, { freeBlowUsed: false }),
  turnStart(play, who, round = 0) {
    const { stats, timers } = play.creature(who);
    const lost = timers.floored === undefined ? 0 : KNOCKDOWN_POINTS;
    renew(play, who, {
      lastTurn: round,
      "actionPoints.value": Math.max(0, stats.actionPoints.max - lost),
      "wind.value": Math.min(stats.wind.max, stats.wind.value + play.house.windBack),
    });
  },
  combatEnd(play, who) {
    const fighter = play.creature(who);
    const { actionPoints, wind } = fighter.stats;
    renew(play, who, {
      "actionPoints.value": actionPoints.max,
      "wind.value": wind.max,
      freeBlowUsed: false,
      lastTurn: 0,
    });
    for (const other of linksOf(fighter)) unlink(play, who, other);
  },
};

function strideCost({ cells }: Stride, house: GroundHouse, rider?: Fighter): Cost {
  const steps = cells / paceUnder(rider, house);
  return { points: Math.ceil(steps * house.stepPoints), wind: Math.ceil(steps * house.stepWind) };
}

export const movement: RuleSet<GroundTypes>["movement"] = {
  refusal(fighter, stride, house, surroundings?: Surroundings<GroundTypes>) {
    const turning = stride.metres === 0;
    const down = cannotBeUpAndDoing(fighter, turning ? "turn" : "move");
    if (down || turning) return down;
    if (surroundings && !partnersAmong(surroundings, fighter).every(isHelpless))
      return about(fighter.id, "ground.refusal.breakFirst");
    const rider = fighter.rider === undefined ? undefined : surroundings?.creature(fighter.rider);
    return immobility(fighter) ?? cannotAfford(fighter, strideCost(stride, house, rider));
  },
  *moved(play, stride) {
    const { actor } = play;
    const rider = actor.rider === undefined ? undefined : play.creature(actor.rider);
    // Only the GM can have moved one who is down, and being dragged costs nothing.
    if (actor.posture !== "prone" && stride.cells > 0) pay(play, strideCost(stride, play.house, rider));
    dropBrokenLinks(play, actor.id);
  },
};
