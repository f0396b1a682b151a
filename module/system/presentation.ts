import type { Condition, Creature, RuleTypes } from "../rules/engine/creature.ts";
import type { NumberRange } from "../rules/engine/field.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import type { Terms, Text } from "../rules/engine/text.ts";
import type { Entries, Section } from "./entries.ts";

export const BARS = ["health", "actionPoints"] as const;
export type BarName = (typeof BARS)[number];

export interface Bar {
  value: number;
  max: number;
}

/** New values by their dotted path within the rule set's section, such as `{ "wounds.light": 2 }`. */
export type Changes = Record<string, unknown>;

export interface StatOptions {
  /** Makes the row a button in play mode. It declares the `check` action with this as its `stat`. */
  roll?: string;
  /** Shown in play mode in place of the stored value. */
  shown?: string | number;
  /** Can be typed over in play mode too. */
  live?: boolean;
}

/** How hurt a creature is, in words. */
export interface Health {
  state: Text;
  /** What that costs it. */
  toll?: Text | false;
  /** What else holds for now and has no status icon. */
  notes?: (Text | false)[];
}

/** A number that stands between a creature and a blow or a fall. */
export interface Defence {
  label: Text;
  /** Left out, the creature cannot use it now. */
  terms?: Terms;
  /** In place of the sum of the terms. */
  value?: number;
  /** A few words below the label, such as its cost. */
  note?: Text;
  hint?: Text;
}

/** A row of `{{> footing.track}}`. */
export interface TrackRow {
  level: string;
  label: string;
  penalty: string;
  tone: "fair" | "poor" | "bad";
  reached: boolean;
  /** How many marked boxes are not drawn. */
  more?: number;
  /** A click runs the command `tick`. The keyboard stops only at a box that has a `focus` key. */
  boxes: { index: number; mark: string; label: string; focus?: string | false }[];
}

/** What a rule set's part of the actor sheet is drawn from. Paths start within the rule set's section. */
export interface PartView<K extends RuleTypes = RuleTypes> {
  creature: Creature<K>;
  house: K["house"];
  editing: boolean;
  /** The context of `{{> footing.stat}}`: a row that rolls in play mode and takes typing in edit mode. */
  stat(path: string, options?: StatOptions): object;
  /** The context of `{{> footing.meter}}`: a bar whose value can be typed over and stepped in either mode. */
  meter(path: string, max: number): object;
  translate(text: Text): string;
}

/** All that the system needs to store, play and show one rule set. */
export interface Presentation<K extends RuleTypes = RuleTypes> {
  rules: RuleSet<K>;
  /** The initial values make a creature that can fight at once. */
  actor: Section<K["stats"]>;
  /** Item sheets show every labelled entry of these two, in order. */
  weapon: Section<K["weapon"]>;
  armour: Section<K["armour"]>;
  /** Its `rating`, and the `base` that it is rolled with if the rule set has such a thing. */
  skill: Entries;
  /** What the bonuses to one kind of roll may come to. */
  bonusRange: NumberRange;
  /** The conditions that its rules read, beside senseless and dead. */
  conditions: Condition[];
  bars(stats: K["stats"], house: K["house"]): Record<BarName, Bar>;

  health(view: PartView<K>): Health;
  defences(view: PartView<K>): Defence[];
  /** The paths of the numbers that edit mode offers on the Fight tab. */
  toughness: string[];
  /** For `health.hbs` and `skills.hbs` in `templates/<rule set>/`, its share of the sheet. They also get `editing`. */
  context(view: PartView<K>): object;
  /** Run by `<button type="button" data-action="command" data-command="…">`, with the button's dataset. */
  commands?: Record<string, (stats: K["stats"], data: Record<string, string | undefined>, shift: boolean) => Changes>;

  /** Opened by `<button type="button" data-action="dialog" data-dialog="…">`. `save` writes within the rule set's section. */
  dialogs?: Record<
    string,
    (
      stats: () => K["stats"],
      data: Record<string, string | undefined>,
      save: (changes: Changes) => Promise<void>,
    ) => Promise<void>
  >;

  /** A few words each, shown beside the item's name. */
  weaponSummary(stats: K["weapon"]): Text[];
  armourSummary(stats: K["armour"], shield: boolean): Text[];

  /** Makes a token bar read `value`, which lies between 0 and the bar's max. May throw a Refusal. */
  editBar(bar: BarName, value: number, stats: K["stats"], house: K["house"]): Changes;
}
