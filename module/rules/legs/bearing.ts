import type { Creature, Posture } from "../engine/creature.ts";

const UPPER_PARTS = ["hip", "thighBone", "thighMuscle", "upperNerve"] as const;
export const LEG_PARTS = [...UPPER_PARTS, "knee", "shinBone", "calfMuscle", "lowerNerve", "foot"] as const;
export type LegPart = (typeof LEG_PARTS)[number];

/** A leg bears while its worst part works this well. */
export const BEARS_AT = 30;

export interface PartState {
  part: LegPart;
  /** From 0 to 100. */
  works: number;
  /** It will pass. */
  numb?: boolean;
  severed?: boolean;
}

export interface Bearing {
  /** The best that the legs allow. */
  posture: Posture;
  /** He still could not stand once all numbness has passed. */
  permanent: boolean;
}

type Leg = readonly PartState[];

export type LegState = "bears" | "outBelow" | "outAbove";

export function legState(leg: Leg): LegState {
  const hurt = leg.filter(({ works, severed }) => works < 100 || severed);
  const failing = hurt.filter(({ part, works, severed }) => severed || (works < BEARS_AT && part !== "foot"));
  if (failing.some(({ part }) => UPPER_PARTS.some((upper) => upper === part))) return "outAbove";
  const kneeTorn = hurt.some(({ part, works }) => part === "knee" && works === BEARS_AT);
  return failing.length > 0 || (kneeTorn && hurt.length > 1) ? "outBelow" : "bears";
}

function bestPosture(legs: readonly Leg[]): Posture {
  const out = legs.map(legState).filter((state) => state !== "bears");
  if (legs.length === 4) return out.length > 1 ? "prone" : "standing";
  if (out.length === 0) return "standing";
  return out.length === 1 && out[0] === "outBelow" ? "kneeling" : "prone";
}

export function bearing({ legs, spineHurt }: { legs: readonly Leg[]; spineHurt?: boolean }): Bearing {
  if (spineHurt) return { posture: "prone", permanent: true };
  const lasting = legs.map((leg) => leg.filter(({ numb, severed }) => !numb || severed));
  return { posture: bestPosture(legs), permanent: bestPosture(lasting) !== "standing" };
}

/** A creature's injuries, leg by leg. */
export function legsOf({ body, injuries }: Pick<Creature, "body" | "injuries">): PartState[][] {
  const all = Object.values(injuries);
  return Array.from({ length: body.legCount }, (_, leg) => all.filter((injury) => injury.leg === leg) as PartState[]);
}

export function legBearing(creature: Pick<Creature, "body" | "injuries">): Bearing {
  return bearing({ legs: legsOf(creature), spineHurt: creature.body.spineHurt });
}
