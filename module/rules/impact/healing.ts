import { type Healing, TREATED, type Treatment } from "../mechanics/healing.ts";
import type { Play } from "../engine/play.ts";
import { about, text } from "../engine/text.ts";
import { type ImpactStats, type ImpactTypes, WOUND_LEVELS, type WoundLevel } from "./types.ts";
import { levelAt, severity } from "./wounds.ts";

/** A mortal wound on somebody who lives is the GM's affair. */
const HEALABLE = WOUND_LEVELS.filter((level) => level !== "mortal");
const AIDED = "stats.aided.";

type Counts = ImpactStats["wounds"];

const countsOf = (count: (level: WoundLevel) => number): Counts =>
  Object.fromEntries(WOUND_LEVELS.map((level) => [level, count(level)])) as Counts;

const harmOf = (wounds: Counts): number =>
  WOUND_LEVELS.reduce((total, level) => total + wounds[level] * severity(level), 0);

/** Each wound that can heal, the worst first. */
const woundsOf = (wounds: Counts): WoundLevel[] =>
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

/** The wounds that have had no first aid. Where only an amount is known, they are the worst that the rest accounts for. */
function freshWounds({ wounds, aided, treated = 0 }: ImpactStats): Counts {
  const unaided = countsOf((level) => Math.max(0, wounds[level] - (aided?.[level] ?? 0)));
  const fresh = countsOf(() => 0);
  let left = Math.max(0, harmOf(unaided) - treated);
  for (const level of WOUND_LEVELS.toReversed()) {
    fresh[level] = Math.min(unaided[level], Math.floor(left / severity(level)));
    left -= fresh[level] * severity(level);
  }
  const lightest = WOUND_LEVELS.find((level) => unaided[level] > 0);
  return lightest && left > 0 && harmOf(fresh) === 0 ? { ...fresh, [lightest]: 1 } : fresh;
}

/** Records that all his wounds but these have had first aid. */
function allAidedBut(play: Play<ImpactTypes>, who: string, fresh: (level: WoundLevel) => number): void {
  const { wounds, aided, treated = 0 } = play.creature(who).stats;
  const adjust = (path: string, by: number): void => {
    if (by !== 0) play.cause({ kind: "adjust", who, path, by });
  };
  for (const level of WOUND_LEVELS) adjust(`${AIDED}${level}`, wounds[level] - fresh(level) - (aided?.[level] ?? 0));
  adjust(TREATED, -treated);
}

const treatment: Treatment<ImpactTypes> = {
  fresh: (stats) => harmOf(freshWounds(stats)),
  ceiling({ wounds }, path) {
    if (path === TREATED) return harmOf(wounds);
    return path.startsWith(AIDED) ? wounds[path.slice(AIDED.length) as WoundLevel] : undefined;
  },
  afterRest(play, who, before, nights) {
    const fresh = freshWounds(before);
    const from = (level: WoundLevel): WoundLevel | undefined =>
      level === "mortal" ? level : HEALABLE[severity(level) - 1 + nights * play.house.restLevels];
    allAidedBut(play, who, (level, was = from(level)) => (was ? fresh[was] : 0));
  },
  afterAid: (play, who) => allAidedBut(play, who, () => 0),
};

export const healing: Healing<ImpactTypes> = {
  house: ["restLevels", "aidWounds"],
  harm: ({ wounds }) => harmOf(wounds),
  treatment,
  describe({ id, stats: { wounds } }) {
    const worst = WOUND_LEVELS.findLast((level) => wounds[level] > 0) ?? "scratch";
    return about(id, "rest.impact.state", { wound: text(`impact.woundTaken.${worst}`) });
  },
  rest: (play, who, nights) =>
    lighten(play, who, woundsOf(play.creature(who).stats.wounds), nights * play.house.restLevels),
  untrained: (house) => ({ stat: "perception", modifier: house.aidUntrained }),
  aidDifficulty({ target, house }) {
    const [worst = "mortal"] = woundsOf(freshWounds(target.stats));
    return house.aidDifficulty + house.aidPerLevel * severity(worst);
  },
  aid: (play, who) =>
    lighten(play, who, woundsOf(freshWounds(play.creature(who).stats)).slice(0, play.house.aidWounds), 1),
};
