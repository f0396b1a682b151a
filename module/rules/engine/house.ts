import type { NumberRange } from "./field.ts";

export type HouseValues = Record<string, number | boolean>;

/** `group: "checks"` marks the switches of the footing checks. Labels are `FOOTING.<rule set>.house.<key>`. */
export type HouseRule<V> = {
  initial: V;
  group: string;
  /** The key of a rule that this one may not pass. */
  atMost?: string;
} & (V extends number ? NumberRange : unknown);

export type HouseTable<H extends HouseValues = HouseValues> = {
  [Key in keyof H]: H[Key] extends boolean
    ? HouseRule<boolean>
    : H[Key] extends number
      ? HouseRule<number>
      : HouseRule<boolean> | HouseRule<number>;
};

export function whole(initial: number, group: string, min = 0, max = 100): HouseRule<number> {
  return { initial, group, min, max, step: 1 };
}

export function toggle(initial: boolean, group = "checks"): HouseRule<boolean> {
  return { initial, group };
}

export function houseDefaults<H extends HouseValues>(table: HouseTable<H>): H {
  return Object.fromEntries(Object.entries(table).map(([key, rule]) => [key, rule.initial])) as H;
}
