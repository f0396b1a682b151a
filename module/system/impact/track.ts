import { text } from "../../rules/engine/text.ts";
import { type ImpactStats, type ImpactTypes, WOUND_LEVELS } from "../../rules/impact/types.ts";
import { IMPAIRMENT, worstWound } from "../../rules/impact/wounds.ts";
import { numeral } from "../../ui/dom.ts";
import type { Changes, PartView, TrackRow } from "../presentation.ts";
import { MOST_WOUNDS } from "./sections.ts";

const USUAL_BOXES = 3;
const MOST_BOXES = 4;
const TONES = ["fair", "fair", "poor", "bad", "bad", "bad"] as const;

/** An empty box is marked with all before it in its row; a marked one is cleared with all after it. */
export function tick({ wounds }: ImpactStats, data: Record<string, string | undefined>): Changes {
  const [level, index] = [WOUND_LEVELS.find((known) => known === data.level), Number(data.index)];
  return level ? { [`wounds.${level}`]: Math.min(index < wounds[level] ? index : index + 1, MOST_WOUNDS) } : {};
}

/** A row always ends in an empty box, but one mortal wound is enough. */
export function trackRows({ creature: { stats }, house, translate }: PartView<ImpactTypes>): TrackRow[] {
  return WOUND_LEVELS.map((level, row) => {
    const count = stats.wounds[level];
    const name = text(`impact.wound.${level}`);
    const usual = house.woundsAddUp ? Math.min(house.woundsPerLevel, MOST_BOXES) : USUAL_BOXES;
    const length = level === "mortal" ? Math.max(count, 1) : Math.max(count + 1, usual);
    const more = length > MOST_BOXES ? length - USUAL_BOXES : 0;
    const box = (index: number): TrackRow["boxes"][number] => {
      const step = index === count ? "wound" : index === count - 1 && "heal";
      const args = { level: name, number: index < count ? index : index + 1 };
      const label = translate(text(`sheet.impact.${step || "woundCount"}`, args));
      return { index, mark: index < count ? "wound" : "empty", label, focus: step && `${step}-${level}` };
    };
    return {
      level,
      label: translate(name),
      penalty: level === "mortal" || IMPAIRMENT[level] === 0 ? "" : numeral(IMPAIRMENT[level]),
      tone: TONES[row] ?? "bad",
      reached: level === worstWound(stats, house),
      more,
      boxes: Array.from({ length: length - more }, (_, index) => box(more + index)),
    };
  });
}
