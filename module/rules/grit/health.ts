import { type Condition, has } from "../engine/creature.ts";
import { isMinion } from "../mechanics/minions.ts";
import type { Play } from "../engine/play.ts";
import type { Wounded } from "../engine/rule-set.ts";
import { about, type Text, text } from "../engine/text.ts";
import type { GritHouse } from "./house.ts";
import { type GritTypes, type GritStats, LEVELS, type Level, SLOTS, WHOLE_ACTION } from "./types.ts";

export const HEALTH_STATES = ["unhurt", ...LEVELS] as const;
export type Health = (typeof HEALTH_STATES)[number];
export type Harm = "bashing" | "lethal";
type Track = Pick<GritStats, "boxes" | Harm>;

/** Dice lost at each level. */
export const PENALTIES: Record<Health, number> = {
  unhurt: 0,
  bruised: 0,
  hurt: -1,
  wounded: -2,
  mauled: -3,
  crippled: -5,
  incapacitated: -5,
};

/** The level of each box, from the first to the last. */
export function boxLevels({ boxes }: Pick<Track, "boxes">): Level[] {
  return LEVELS.flatMap((level) => Array<Level>(boxes[level]).fill(level));
}

export function marked({ bashing, lethal }: Track): number {
  return bashing + lethal;
}

export function emptyBoxes(track: Track): number {
  return Math.max(0, boxLevels(track).length - marked(track));
}

export function healthOf(track: Track): Health {
  return marked(track) === 0 ? "unhurt" : (boxLevels(track)[marked(track) - 1] ?? "incapacitated");
}

export function incapacity(creature: Wounded<GritTypes>, house: GritHouse): Condition | undefined {
  if (isMinion(creature, house) && marked(creature.stats) >= house.minionBoxes) return "dead";
  return healthOf(creature.stats) === "incapacitated" ? "unconscious" : undefined;
}

/** The two kinds of damage share one track. */
export function ceiling(stats: GritStats, path: string): number | undefined {
  if (path === "stats.bashing") return boxLevels(stats).length - stats.lethal;
  if (path === "stats.lethal") return boxLevels(stats).length - stats.bashing;
  return SLOTS.some((slot) => path === `stats.${slot}`) ? WHOLE_ACTION : undefined;
}

export function healthName(health: Health): Text {
  return text(`grit.level.${health}`);
}

/** Marks boxes, and leaves the creature senseless or dead if it comes to that. */
export function markDamage(play: Play<GritTypes>, who: string, levels: number, harm: Harm): void {
  const { stats } = play.creature(who);
  const room = emptyBoxes(stats);
  const boxes = Math.min(levels, room);
  const [path, overflow] = [`stats.${harm}`, harm === "lethal" ? ("dead" as const) : undefined];
  if (levels > 0) play.cause({ kind: "adjust", who, path, by: levels, max: ceiling(stats, path), overflow });
  const creature = play.creature(who);
  const health = healthOf(creature.stats);
  if (boxes > 0) play.note({ text: about(who, `grit.marks.${harm}`, { boxes, level: healthName(health) }) });
  const out = incapacity(creature, play.house);
  if (!out || levels === 0) return;
  const isKilled = out === "dead" || (harm === "lethal" && levels > room);
  if (isKilled || !has(creature, "dead"))
    play.cause({ kind: "condition", who, condition: isKilled ? "dead" : "unconscious", active: true });
}
