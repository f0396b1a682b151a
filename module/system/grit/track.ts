import { boxLevels, healthOf, marked, PENALTIES } from "../../rules/grit/health.ts";
import { type GritStats, LEVELS } from "../../rules/grit/types.ts";
import type { Changes } from "../presentation.ts";

/** Marks this many boxes in all. New marks are bashing, and bashing is the first to heal. */
export function markTo({ lethal }: GritStats, boxes: number): Changes {
  return { lethal: Math.min(lethal, boxes), bashing: Math.max(0, boxes - lethal) };
}

/** An empty box is marked with all before it; a marked one is cleared with all after it. */
export function tick(stats: GritStats, index: number): Changes {
  return markTo(stats, index < marked(stats) ? index : index + 1);
}

function markAt(stats: GritStats, index: number): string {
  if (index < stats.lethal) return "lethal";
  return index < marked(stats) ? "bashing" : "empty";
}

export function trackRows(stats: GritStats): object[] {
  const boxes = boxLevels(stats).map((level, index) => ({ level, index, mark: markAt(stats, index) }));
  return LEVELS.filter((level) => stats.boxes[level] > 0).map((level) => ({
    label: `FOOTING.grit.level.${level}`,
    penalty: level === "incapacitated" || PENALTIES[level] === 0 ? "" : `−${-PENALTIES[level]}`,
    reached: level === healthOf(stats),
    boxes: boxes
      .filter((box) => box.level === level)
      .map((box) => ({ ...box, number: box.index + 1, label: `FOOTING.grit.harm.${box.mark}` })),
  }));
}
