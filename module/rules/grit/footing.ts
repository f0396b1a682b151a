import { canLoseFooting } from "../engine/creature.ts";
import type { Script } from "../engine/play.ts";
import { fell } from "../mechanics/aftermath.ts";
import { about } from "../engine/text.ts";
import { legBearing } from "../legs/bearing.ts";
import { HEALTH_STATES, type Health, healthName } from "./health.ts";
import { type Bodies, type FootingPlay, reflex } from "./reflex.ts";
import { keepSaddle } from "./saddle.ts";
import { footingTerms } from "./tables.ts";

export interface Worsening {
  who: string;
  from: Health;
  to: Health;
  /** The same blow has pushed him, which the headline goes on telling. */
  pushed?: boolean;
}

function* keepFeet(play: FootingPlay, bodies: Bodies, { who, to, pushed }: Worsening): Script {
  const difficulty = footingTerms(to, "walker", false, play.house);
  if (!difficulty || !play.house.footingChecks) return;
  const result = yield* reflex(play, { id: "footing", who, pool: bodies.pool(who, "stamina"), difficulty });
  if (!result) return;
  const falls = result.successes === 0;
  if (falls) fell(play, who);
  const key = `grit.${pushed ? "pushedHurt" : "hurt"}.${falls ? "falls" : "stays"}`;
  play.headline({ text: about(who, key, { level: healthName(to) }), tone: falls ? "bad" : "fair", rule: "footing" });
}

/** The roll that fresh damage calls for: the creature's own to stay up or in the saddle, or its rider's. */
export function* checkFooting(play: FootingPlay, bodies: Bodies, worsening: Worsening): Script {
  const { who, from } = worsening;
  play.checkpoint("footing");
  const creature = play.creature(who);
  // Damage that has been taken off since calls for no roll, and later damage calls for its own.
  const to = HEALTH_STATES.find((level) => level === worsening.to || level === bodies.health(who)) ?? worsening.to;
  const worsened = HEALTH_STATES.indexOf(to) - HEALTH_STATES.indexOf(from);
  if (to === "incapacitated" || worsened < (play.house.everyHit ? 0 : 1) || !canLoseFooting(creature)) return;
  // Legs that have just given way put him down whatever he rolls.
  if (!creature.saddle && legBearing(creature).posture === "prone") return;
  const ridden = creature.rider !== undefined && play.exists(creature.rider);
  const rider = ridden ? play.creature(creature.rider ?? who) : creature;
  if (!rider.saddle) return yield* keepFeet(play, bodies, { ...worsening, to });

  const difficulty = footingTerms(to, ridden ? "mount" : "rider", rider.saddle.military, play.house);
  if (!difficulty || !play.house.saddleChecks || !canLoseFooting(rider)) return;
  const pool = bodies.pool(rider.id, ridden ? "reins" : "seat");
  const kept = yield* keepSaddle(play, bodies, { id: "saddle", who: rider.id, pool, difficulty });
  if (kept === undefined) return;
  const key = `grit.${ridden ? "mountHurt" : "riderHurt"}.${kept ? "stays" : "falls"}`;
  const said = about(rider.id, key, { level: healthName(to), ...(ridden && { mount: { token: who } }) });
  play.headline({ text: said, tone: kept ? "fair" : "bad", rule: "saddle" });
}
