import type { Healing } from "../mechanics/healing.ts";
import type { Play } from "../engine/play.ts";
import { about, text } from "../engine/text.ts";
import { type Harm, healthName, healthOf, marked } from "./health.ts";
import type { GritTypes } from "./types.ts";

/** Clears as many of that kind of box as are marked, up to `most`, and gives how many. */
function clear(play: Play<GritTypes>, who: string, harm: Harm, most: number): number {
  const count = Math.min(most, play.creature(who).stats[harm]);
  if (count === 0) return 0;
  play.cause({ kind: "adjust", who, path: `stats.${harm}`, by: -count });
  play.note({ text: text(`rest.grit.${harm}`, { count }) });
  return count;
}

export const healing: Healing<GritTypes> = {
  house: ["restBashing", "restLethal", "aidBoxes"],
  harm: marked,
  describe: ({ id, stats }) => about(id, "rest.grit.state", { level: healthName(healthOf(stats)) }),
  keepsSenseless: (stats) => healthOf(stats) === "incapacitated",
  rest(play, who, nights) {
    clear(play, who, "bashing", nights * play.house.restBashing);
    clear(play, who, "lethal", nights * play.house.restLethal);
  },
  untrained: () => ({ stat: "wits", modifier: 0 }),
  aidDifficulty: ({ house }) => house.aidDifficulty,
  aid(play, who, fresh, successes) {
    const boxes = Math.min(fresh, successes, play.house.aidBoxes);
    clear(play, who, "lethal", boxes - clear(play, who, "bashing", boxes));
  },
};
