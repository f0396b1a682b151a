import type { LegInjury } from "../engine/creature.ts";
import { type Text, text } from "../engine/text.ts";
import { BEARS_AT, type LegPart } from "./bearing.ts";

const WORKS = {
  numbed: 0,
  bruised: 70,
  gashed: 60,
  torn: BEARS_AT,
  slashed: 20,
  ruined: 10,
  broken: 0,
  dislocated: 0,
  cut: 0,
  cloven: 0,
  severed: 0,
};
export type InjuryKind = keyof typeof WORKS;

/** What can happen to each part. */
export const INJURIES: Record<LegPart, InjuryKind[]> = {
  hip: ["bruised", "dislocated", "cloven"],
  thighBone: ["broken", "cloven"],
  thighMuscle: ["bruised", "gashed", "slashed"],
  upperNerve: ["numbed", "cut"],
  knee: ["torn", "broken", "cloven"],
  shinBone: ["bruised", "broken", "cloven"],
  calfMuscle: ["bruised", "gashed", "slashed"],
  lowerNerve: ["numbed", "cut"],
  foot: ["bruised", "gashed", "ruined", "severed"],
};

export function legInjury(leg: number, part: LegPart, injury: InjuryKind): LegInjury {
  return { leg, part, injury, works: WORKS[injury], numb: injury === "numbed", severed: injury === "severed" };
}

/** The nights of one rest that mend an injury, if any do. */
export function nightsToMend({ works, severed, injury }: LegInjury, restLegNights: number): number | undefined {
  if (works > BEARS_AT) return 1;
  return severed || injury === "cut" || restLegNights === 0 ? undefined : restLegNights;
}

/** The same injury to the same part is stored once, so a creature's data cannot grow without end. */
export function injuryKey({ leg, part, injury }: LegInjury): string {
  return `${part}${leg}${injury}`;
}

export function legName(leg: number, legCount: number, prefix = "legs.leg"): Text {
  const names = legCount === 4 ? ["foreLeft", "foreRight", "hindLeft", "hindRight"] : ["left", "right"];
  return text(`${prefix}.${names[leg]}`);
}

/** A beast has the same parts under other names. */
export function injuryName({ leg, part, injury }: LegInjury, legCount: number): Text {
  const parts = legCount === 2 ? "part" : leg < 2 ? "forePart" : "hindPart";
  return text("legs.injuryName", { part: text(`legs.${parts}.${part}`), injury: text(`legs.injury.${injury}`) });
}
