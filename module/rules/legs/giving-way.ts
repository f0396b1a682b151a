import type { Creature, Posture } from "../engine/creature.ts";
import type { HouseValues } from "../engine/house.ts";
import { about, type Text, text } from "../engine/text.ts";
import { legBearing } from "./bearing.ts";
import { nightsToMend } from "./injuries.ts";

/** Whether he will ever stand again. Another game system has no table of rests, and heals in its own way. */
export function prospect(creature: Creature, { restLegNights }: HouseValues): Text {
  if (!legBearing(creature).permanent) return text("legs.forNow");
  if (typeof restLegNights !== "number") return text("legs.forGood");
  const left = Object.entries(creature.injuries).filter(([, injury]) => !nightsToMend(injury, restLegNights));
  return text(
    legBearing({ ...creature, injuries: Object.fromEntries(left) }).permanent ? "legs.never" : "legs.forGood",
  );
}

/** What failing legs do to one who was in the posture `from`. */
export function givingWay(creature: Creature, from: Posture, house: HouseValues): Text {
  const onOneLeg = creature.posture === "prone" ? "legs.liesOnOne" : "legs.kneels";
  const onNone = from === "prone" ? "legs.lies" : "legs.falls";
  const said = legBearing(creature).posture === "kneeling" ? onOneLeg : onNone;
  return about(creature.id, said, { lasting: prospect(creature, house) });
}
