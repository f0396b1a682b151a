import type { Healing } from "../mechanics/healing.ts";
import { about, text } from "../engine/text.ts";
import type { GroundPlay, GroundStats, GroundTypes } from "./types.ts";

const harm = ({ health }: GroundStats): number => Math.max(0, health.max - health.value);
const percentOf = (whole: number, percent: number): number => Math.ceil((whole * percent) / 100);

function regain(play: GroundPlay, who: string, most: number): void {
  const count = Math.min(most, harm(play.creature(who).stats));
  if (count === 0) return;
  play.cause({ kind: "adjust", who, path: "stats.health.value", by: count });
  play.note({ text: text("rest.ground.regained", { health: count }) });
}

export const healing: Healing<GroundTypes> = {
  house: ["restPercent", "aidPercent"],
  harm,
  describe: ({ id, stats }) => about(id, "rest.ground.state", { health: harm(stats) }),
  rest(play, who, nights) {
    const { health, wind } = play.creature(who).stats;
    regain(play, who, nights * percentOf(health.max, play.house.restPercent));
    if (wind.value < wind.max) play.cause({ kind: "adjust", who, path: "stats.wind.value", by: wind.max - wind.value });
  },
  // Any skill that a creature lacks is rolled at a rating of 0.
  untrained: () => ({ stat: "", modifier: 0 }),
  aidDifficulty: ({ house }) => house.aidDifficulty,
  aid: (play, who, fresh) => regain(play, who, percentOf(fresh, play.house.aidPercent)),
};
