import { translate } from "../../foundry/i18n.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { type LegState, legState, legsOf, type PartState } from "../../rules/legs/bearing.ts";
import { injuryName, legName } from "../../rules/legs/injuries.ts";
import { localize } from "./rows.ts";

type Point = [x: number, y: number];
type Limb = [hip: Point, knee: Point, ankle: Point, toe: Point];

/** Seen from behind, so that the left leg is on the left. */
const TWO_LEGS: Limb[] = [
  [
    [73, 76],
    [68, 106],
    [66, 136],
    [58, 139],
  ],
  [
    [87, 76],
    [92, 106],
    [94, 136],
    [102, 139],
  ],
];

/** Seen from its left side. */
const FOUR_LEGS: Limb[] = [
  [
    [48, 80],
    [38, 108],
    [36, 136],
    [31, 139],
  ],
  [
    [60, 82],
    [63, 109],
    [63, 136],
    [58, 139],
  ],
  [
    [108, 80],
    [104, 108],
    [99, 136],
    [94, 139],
  ],
  [
    [120, 78],
    [131, 106],
    [130, 136],
    [125, 139],
  ],
];

function look(parts: PartState[]): LegState | "hurt" {
  const state = legState(parts);
  return state === "bears" && parts.length > 0 ? "hurt" : state;
}

function drawing([hip, knee, ankle, toe]: Limb, state: LegState | "hurt"): object {
  const [from, to] = state === "outAbove" ? [hip, knee] : [knee, ankle];
  return {
    upper: [hip, knee].join(" "),
    lower: [knee, ankle, toe].join(" "),
    mark: `${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}`,
    crossed: state === "outAbove" || state === "outBelow",
    bandaged: state === "hurt",
    labelX: (ankle[0] + toe[0]) / 2,
  };
}

/** A beast that carries a saddle or a rider is drawn as a horse. */
export function figureContext(creature: Creature, mayTreat: boolean, isSaddled: boolean): object {
  const { legCount, spineHurt } = creature.body;
  const parts = legsOf(creature);
  const legs = (legCount === 4 ? FOUR_LEGS : TWO_LEGS).map((limb, leg) => {
    const state = spineHurt ? "outAbove" : look(parts[leg] ?? []);
    const name = legName(leg, legCount);
    const injuries = Object.entries(creature.injuries).filter(([, injury]) => injury.leg === leg);
    return {
      ...drawing(limb, state),
      leg,
      state,
      name: translate(name),
      initials: translate(legName(leg, legCount, "sheet.figure.initials")),
      stateName: localize(
        legCount === 4 && (state === "outAbove" || state === "outBelow")
          ? `sheet.figure.beastState.${state}`
          : `sheet.figure.state.${state}`,
      ),
      injuries: injuries.map(([key, injury]) => ({ key, name: translate(injuryName(injury, legCount)) })),
    };
  });
  return { legs, beast: legCount === 4, horse: isSaddled || !!creature.rider, spineHurt, mayTreat };
}
