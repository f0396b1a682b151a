import type { Healing } from "../mechanics/healing.ts";
import type { Play } from "../engine/play.ts";
import { about, text } from "../engine/text.ts";
import { type ImpactStats, type ImpactTypes, WOUND_LEVELS, type WoundLevel } from "./types.ts";
import { levelAt, severity } from "./wounds.ts";

/** A mortal wound on somebody who lives is the GM's affair. */
const HEALABLE = WOUND_LEVELS.filter((level) => level !== "mortal");

/** Each wound that can heal, the worst first. */
const woundsOf = ({ wounds }: ImpactStats): WoundLevel[] =>
  HEALABLE.toReversed().flatMap((level) => Array<WoundLevel>(wounds[level]).fill(level));

/** Makes these wounds lighter by so many levels. */
function lighten(play: Play<ImpactTypes>, who: string, wounds: WoundLevel[], levels: number): void {
  for (const level of levels > 0 ? HEALABLE : []) {
    const count = wounds.filter((each) => each === level).length;
    if (count === 0) continue;
    const lighter = levelAt(severity(level) - levels);
    play.cause({
      kind: "adjust",
      who,
      path: `stats.wounds.${level}`,
      by: -count,
      into: lighter && `stats.wounds.${lighter}`,
    });
    const from = text(`impact.wound.${level}`);
    const to = lighter && text(`impact.wound.${lighter}`);
    play.note({
      text: to ? text("rest.impact.lighter", { count, from, to }) : text("rest.impact.gone", { count, from }),
    });
  }
}

/** Wounds are counted, not told apart, so the fresh ones are the worst that the untreated harm accounts for. */
function freshWounds(stats: ImpactStats, fresh: number): WoundLevel[] {
  const all = woundsOf(stats);
  const found: WoundLevel[] = [];
  let left = fresh;
  for (const level of all) {
    if (severity(level) > left) continue;
    found.push(level);
    left -= severity(level);
  }
  return found.length > 0 ? found : all.slice(-1);
}

export const healing: Healing<ImpactTypes> = {
  house: ["restLevels", "aidWounds"],
  harm: ({ wounds }) => WOUND_LEVELS.reduce((total, level) => total + wounds[level] * severity(level), 0),
  describe({ id, stats: { wounds } }) {
    const worst = WOUND_LEVELS.findLast((level) => wounds[level] > 0) ?? "scratch";
    return about(id, "rest.impact.state", { wound: text(`impact.woundTaken.${worst}`) });
  },
  rest: (play, who, nights) => lighten(play, who, woundsOf(play.creature(who).stats), nights * play.house.restLevels),
  untrained: (house) => ({ stat: "perception", modifier: house.aidUntrained }),
  aidDifficulty({ target, house }, fresh) {
    const [worst = "mortal"] = freshWounds(target.stats, fresh);
    return house.aidDifficulty + house.aidPerLevel * severity(worst);
  },
  aid: (play, who, fresh) =>
    lighten(play, who, freshWounds(play.creature(who).stats, fresh).slice(0, play.house.aidWounds), 1),
};
