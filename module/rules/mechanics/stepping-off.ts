// A walk that goes on over a brink: on purpose, or into a trap. A rider's mount takes the step.
import type { Movement } from "../engine/consequence.ts";
import type { RuleTypes } from "../engine/creature.ts";
import { type Field, numberField } from "../engine/field.ts";
import type { Play, View } from "../engine/play.ts";
import type { Action, RuleSet } from "../engine/rule-set.ts";
import { about, Refusal } from "../engine/text.ts";
import { EDGE_RULE } from "./hanging.ts";
import { immobility } from "./rising.ts";

const PIXELS = { min: -1e6, max: 1e6 };
const AXES = ["x", "y"];

/** The inputs are the corner that the token would have after the step. */
const STEP_OFF = {
  icon: "fa-solid fa-person-falling",
  targets: "none",
  needsTokens: true,
  presets: AXES,
  fields: (): Field[] => AXES.map((axis) => numberField(axis, `walk.field.${axis}`, 0, PIXELS)),
} as const;

const walkerIn = ({ actor }: View): string => actor.saddle?.mount ?? actor.id;

function stepOff(play: Play, how: Omit<Movement & { kind: "brink" }, "kind" | "at">): void {
  const { x, y } = play.event.inputs;
  const step = { kind: "brink", who: walkerIn(play), at: { x: Number(x), y: Number(y) }, ...how } as const;
  if (!play.gauge("hasDrop", (around) => Number(!!around.move?.(step).brink)))
    throw new Refusal(about(step.who, "walk.refusal.noDrop"));
  play.cause(step);
}

const jumpDown = <K extends RuleTypes>({ movement }: RuleSet<K>): Action<K> => ({
  ...STEP_OFF,
  label: "walk.action.jumpDown",
  preview(view) {
    const walker = view.creature(walkerIn(view));
    return { refusal: immobility(walker) ?? movement?.refusal?.(walker, { cells: 1, metres: 1 }, view.house, view) };
  },
  *begin(play) {
    stepOff(play, { edge: "fall", shorter: Number(play.house.letGoMetres ?? 0) });
  },
});

const springTrap: Action = {
  ...STEP_OFF,
  label: "walk.action.springTrap",
  *begin(play) {
    play.headline({ text: about(walkerIn(play), "walk.givesWay"), tone: "poor", rule: EDGE_RULE });
    stepOff(play, {});
  },
};

export function steppingActions<K extends RuleTypes>(ruleSet: RuleSet<K>): Record<string, Action<K>> {
  return { jumpDown: jumpDown(ruleSet), springTrap: springTrap as Action<K> };
}
