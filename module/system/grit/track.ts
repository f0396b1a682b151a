import { translate } from "../../foundry/i18n.ts";
import { text } from "../../rules/engine/text.ts";
import { boxLevels, healthName, healthOf, marked, PENALTIES } from "../../rules/grit/health.ts";
import { type GritStats, LEVELS } from "../../rules/grit/types.ts";
import { numeral } from "../../ui/dom.ts";
import type { Changes, TrackRow } from "../presentation.ts";

/** Marks this many boxes in all. New marks are bashing, and bashing is the first to heal. */
export function markTo({ lethal }: GritStats, boxes: number): Changes {
  return { lethal: Math.min(lethal, boxes), bashing: Math.max(0, boxes - lethal) };
}

/** An empty box is marked with all before it; a marked one is cleared with all after it. */
export function tick(stats: GritStats, index: number, asLethal: boolean): Changes {
  if (asLethal) {
    // The bashing marks that it covers become lethal, and those that it uncovers bashing.
    const lethal = index < stats.lethal ? index : index + 1;
    return { lethal, bashing: Math.max(0, marked(stats) - lethal) };
  }
  return markTo(stats, index < marked(stats) ? index : index + 1);
}

function markAt(stats: GritStats, index: number): string {
  if (index < stats.lethal) return "lethal";
  return index < marked(stats) ? "bashing" : "empty";
}

export function trackRows(stats: GritStats): TrackRow[] {
  const boxes = boxLevels(stats).map((level, index) => {
    const mark = markAt(stats, index);
    const args = { number: index + 1, level: healthName(level), mark: text(`grit.harm.${mark}`) };
    return { level, index, mark, label: translate(text("grit.sheet.box", args)), focus: `box-${index}` };
  });
  return LEVELS.filter((level) => stats.boxes[level] > 0).map((level) => ({
    level,
    label: translate(healthName(level)),
    penalty: level === "incapacitated" || PENALTIES[level] === 0 ? "" : numeral(PENALTIES[level]),
    tone: PENALTIES[level] >= PENALTIES.hurt ? "fair" : PENALTIES[level] >= PENALTIES.wounded ? "poor" : "bad",
    reached: level === healthOf(stats),
    boxes: boxes.filter((box) => box.level === level),
  }));
}
