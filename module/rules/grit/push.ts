// A push on purpose: how far, and how much harder that makes the attack.
import { choiceField, type Field, gmOnly, idleIf, numberField } from "../engine/field.ts";
import type { View } from "../engine/play.ts";
import type { Contact } from "./knockback.ts";
import type { GritTypes } from "./types.ts";

const HOW_FAR = ["one", "two", "three", "down"] as const;
const TIMES = { one: 1, two: 2, three: 3, down: 0 };
const HARDER = { min: 0, max: 8, step: 1 };

/** By the shove action, or by the switch in an attack with a weapon. */
export function isPush({ event }: View<GritTypes>): boolean {
  return event.action === "shove" || event.inputs.push === true;
}

export function pushOf({ event }: View<GritTypes>): Required<Pick<Contact, "deliberate" | "times">> {
  const { pushTo = "one" } = event.inputs;
  return { deliberate: true, times: TIMES[pushTo as keyof typeof TIMES] };
}

export function pushFields(view: View<GritTypes>): Field[] {
  const { pushHarder, downHarder } = view.house;
  const { times } = pushOf(view);
  const harder = Math.min(HARDER.max, times === 0 ? downHarder : times * pushHarder);
  return [
    ...(isPush(view) ? [choiceField("pushTo", "grit.field.pushTo", "one", HOW_FAR, "grit.pushTo")] : []),
    idleIf(!isPush(view), gmOnly(numberField("pushHarder", "grit.field.pushHarder", harder, HARDER))),
  ];
}
