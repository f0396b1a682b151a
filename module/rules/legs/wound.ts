import { has, type LegInjury } from "../engine/creature.ts";
import type { Play, Script } from "../engine/play.ts";
import type { DamageType } from "../engine/rule-set.ts";
import { about } from "../engine/text.ts";
import { last } from "../mechanics/timers.ts";
import type { LegPart } from "./bearing.ts";
import { type InjuryKind, injuryKey, injuryName, legInjury, legName } from "./injuries.ts";

/** A `jarring` wound can at most numb a leg; a `crippling` one can put it out for good. */
export type Severity = "jarring" | "crippling" | "maiming";

type Row = [
  part: LegPart,
  jarringBlunt: InjuryKind | null,
  blunt: InjuryKind,
  jarringEdge: InjuryKind | null,
  edge: InjuryKind,
];

/** By the face of a d10. Blunt blows numb, tear, dislocate and break; edges and points cut. */
const WOUNDS: Row[] = [
  ["hip", "bruised", "dislocated", null, "cloven"],
  ["thighBone", null, "broken", null, "cloven"],
  ["thighMuscle", "bruised", "bruised", "gashed", "slashed"],
  ["upperNerve", "numbed", "numbed", null, "cut"],
  ["knee", null, "torn", null, "cloven"],
  ["shinBone", "bruised", "broken", null, "cloven"],
  ["shinBone", "bruised", "broken", null, "cloven"],
  ["calfMuscle", "bruised", "bruised", "gashed", "slashed"],
  ["lowerNerve", "numbed", "numbed", null, "cut"],
  ["foot", "bruised", "ruined", "gashed", "ruined"],
];

function injuryFor(
  [part, jarringBlunt, blunt, jarringEdge, edge]: Row,
  severity: Severity,
  type: DamageType,
): InjuryKind | null {
  if (severity === "jarring") return type === "blunt" ? jarringBlunt : jarringEdge;
  if (severity === "maiming" && part === "knee" && type === "blunt") return "broken";
  if (severity === "maiming" && part === "foot" && type === "cutting") return "severed";
  return type === "blunt" ? blunt : edge;
}

export interface LegWound {
  severity: Severity;
  damageType: DamageType;
  /** Sets the rolls apart where one script wounds several legs. */
  prefix?: string;
  /** The die for the turns that numbness lasts. */
  numbTurns?: number;
}

export function* injure(play: Play, who: string, injury: LegInjury, { prefix = "", numbTurns = 3 }: LegWound): Script {
  const key = injuryKey(injury);
  play.cause({ kind: "set", who, path: `injuries.${key}`, value: injury });
  const { legCount } = play.creature(who).body;
  const args = { leg: legName(injury.leg, legCount), injury: injuryName(injury, legCount) };
  if (!injury.numb) return play.note({ text: about(who, "legs.injured", args) });
  const [turns = 1] = yield* play.roll(`${prefix}numbTurns`, who, 1, numbTurns);
  last(play, who, key, turns);
  play.note({ text: about(who, "legs.numbed", { ...args, turns }) });
}

/** Rolls which leg and part a wound finds, and injures it. The posture follows when the event is settled. */
export function* woundLeg(play: Play, who: string, wound: LegWound): Script {
  const { severity, damageType, prefix = "" } = wound;
  const victim = play.creature(who);
  const { legCount, immune } = victim.body;
  if (immune || has(victim, "dead") || !(yield* play.check("legInjury", who, { damageType }))) return;
  const [side = 1] = yield* play.roll(`${prefix}legSide`, who, 1, legCount);
  const [face = 1] = yield* play.roll(`${prefix}legPart`, who, 1, WOUNDS.length);
  const row = WOUNDS[face - 1];
  const kind = row && injuryFor(row, severity, damageType);
  if (!row || !kind) return;
  const found = legInjury(side - 1, row[0], kind);
  // A torn knee bears no further injury, and a second tear would only overwrite the first.
  const injury = kind === "torn" && victim.injuries[injuryKey(found)] ? legInjury(found.leg, "knee", "broken") : found;
  yield* injure(play, who, injury, wound);
}
