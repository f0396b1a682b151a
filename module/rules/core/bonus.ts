import type { Text } from "./text.ts";

/** The kinds of roll that something can give a bonus to. */
export const BONUS_KINDS = ["footing", "saddle", "attack", "defence", "damage", "soak"] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

/** What one source adds to a kind of roll, or has added to a stat. */
export interface Bonus {
  /** `bonus.<kind>`, or the stat's path within `stats`. */
  to: string;
  name: string | Text;
  value: number;
  /** Only a GM is shown the name. */
  secret?: true;
}
