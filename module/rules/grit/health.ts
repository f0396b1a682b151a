import { type Condition, has } from "../core/creature.ts";
import type { Play } from "../core/play.ts";
import { about, type Text, text } from "../core/text.ts";
import { type GritTypes, type GritStats, LEVELS, type Level } from "./types.ts";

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

/** It is asked about more lethal marks than boxes when an older blow is corrected upwards. */
export function incapacity(track: Track): Condition | undefined {
  if (track.lethal > boxLevels(track).length) return "dead";
  return healthOf(track) === "incapacitated" ? "unconscious" : undefined;
}

export function healthName(health: Health): Text {
  return text(`grit.level.${health}`);
}

/** Marks boxes, and leaves the creature senseless or dead if it comes to that. */
export function markDamage(play: Play<GritTypes>, who: string, levels: number, harm: Harm): void {
  const { stats } = play.creature(who);
  const room = emptyBoxes(stats);
  const boxes = Math.min(levels, room);
  const track = { length: boxLevels(stats).length, sharedWith: harm === "lethal" ? "stats.bashing" : "stats.lethal" };
  if (boxes > 0) play.cause({ kind: "adjust", who, path: `stats.${harm}`, by: boxes, track });
  const creature = play.creature(who);
  const health = healthOf(creature.stats);
  if (boxes > 0) play.note({ text: about(who, `grit.marks.${harm}`, { boxes, level: healthName(health) }) });
  if (health !== "incapacitated" || has(creature, "dead")) return;
  const condition = harm === "lethal" && levels > room ? "dead" : "unconscious";
  if (!has(creature, condition)) play.cause({ kind: "condition", who, condition, active: true });
}
