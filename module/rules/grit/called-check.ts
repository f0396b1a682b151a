import { fell } from "../mechanics/aftermath.ts";
import type { RuleTypes } from "../engine/creature.ts";
import { type CheckScale, type FootingCheck, footingCheckOf } from "../mechanics/footing-check.ts";
import type { Play } from "../engine/play.ts";
import { about } from "../engine/text.ts";
import { DIFFICULTY_RANGE } from "./dice.ts";
import type { GritHouse } from "./house.ts";
import { type Bodies, MODIFIER_DICE, reflex } from "./reflex.ts";
import { keepSaddle } from "./saddle.ts";

export const checkScale: CheckScale = {
  presets: { easy: 4, ordinary: 6, hard: 8, severe: 9 },
  range: DIFFICULTY_RANGE,
  modifier: MODIFIER_DICE,
};

/** Dexterity + Athletics, or Dexterity + Ride for a rider, or he falls. */
export function footingCheckOn<K extends RuleTypes & { house: GritHouse }>(
  bodiesOf: (play: Play<K>) => Bodies,
): FootingCheck<K> {
  return footingCheckOf<K>(function* (play, base, pushes) {
    const { id: who, saddle } = play.target;
    const bodies = bodiesOf(play);
    const check = { who, pool: bodies.pool(who, saddle ? "reins" : "balance"), difficulty: { base } };
    if (saddle) {
      const kept = yield* keepSaddle(play, bodies, { ...check, id: "saddle" });
      const said = about(who, kept ? "check.keepsSaddle" : "shared.unhorsed");
      if (kept !== undefined) play.headline({ text: said, tone: kept ? "good" : "bad", rule: "saddle" });
      return;
    }
    const result = yield* reflex(play, { ...check, id: "balance" });
    if (!result) return;
    if (result.successes > 0) return play.headline({ text: about(who, "check.stays"), tone: "good", rule: "footing" });
    play.push(who, { metres: play.house.pushCells, cells: play.house.pushCells });
    fell(play, who);
    play.headline({ text: about(who, pushes ? "check.pushedDown" : "check.falls"), tone: "bad", rule: "footing" });
  });
}
