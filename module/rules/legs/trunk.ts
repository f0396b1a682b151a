// Wounds above the legs that still put them out: the nerve at the groin, and the spine.
import { has } from "../engine/creature.ts";
import { flagField } from "../engine/field.ts";
import { toggle, whole } from "../engine/house.ts";
import type { Play, Script } from "../engine/play.ts";
import { about } from "../engine/text.ts";
import { legInjury } from "./injuries.ts";
import { injure, type LegWound, woundLeg } from "./wound.ts";

const FACES = 20;
const OVER_THE_SPINE = ["chest", "abdomen", "body"];

/** The two chances count the faces of a d20, from the top. */
export const TRUNK_RULES = {
  spineAndNerves: toggle(true),
  nerveChance: whole(5, "trunk", 0, FACES),
  spineChance: whole(2, "trunk", 0, FACES),
};

function* finds(play: Play, who: string, part: "nerve" | "spine", wound: LegWound): Script<boolean> {
  const { damageType, prefix = "" } = wound;
  const [face = 1] = yield* play.roll(`${prefix}legs-${part}`, who, 1, FACES);
  const rolled = face > FACES - Number(play.house[`${part}Chance`]);
  const isFound = play.ruled<boolean>(flagField(`${prefix}${part}Hurt`, `legs.reaches.${part}`, rolled));
  return isFound && (yield* play.check("legInjury", who, { damageType })) !== null;
}

/** A crippling wound to the groin may find a leg's nerve, and a maiming one to the body the spine. */
export function* woundTrunk(play: Play, who: string, location: string, wound: LegWound): Script {
  const { severity, damageType, prefix = "" } = wound;
  const victim = play.creature(who);
  const { legCount, immune, spineHurt } = victim.body;
  if (!play.house.spineAndNerves || immune || has(victim, "dead") || severity === "jarring") return;
  if (location === "groin" && (yield* finds(play, who, "nerve", wound))) {
    const [side = 1] = yield* play.roll(`${prefix}legSide`, who, 1, 2);
    // On four legs, the groin lies between the hind ones.
    const leg = legCount - 2 + side - 1;
    yield* injure(play, who, legInjury(leg, "upperNerve", damageType === "blunt" ? "numbed" : "cut"), wound);
  }
  const threatensSpine = OVER_THE_SPINE.includes(location) && severity === "maiming" && !spineHurt;
  if (threatensSpine && (yield* finds(play, who, "spine", wound))) {
    play.cause({ kind: "set", who, path: "body.spineHurt", value: true });
    play.note({ text: about(who, "legs.spineHurt") });
  }
}

/** What a wound in this place does to the legs. */
export function woundAt(play: Play, who: string, location: string, wound: LegWound): Script {
  return location === "leg" ? woundLeg(play, who, wound) : woundTrunk(play, who, location, wound);
}
