import { outOfReach } from "../mechanics/reach.ts";
import type { Action } from "../engine/rule-set.ts";
import { SHOVE, tooBigToShove } from "../mechanics/strikes.ts";
import { text } from "../engine/text.ts";
import { attack, difficultyField, MODIFIER_FIELD, type Swing, UNARMED } from "./attack.ts";
import { GM_SAYS } from "./hit.ts";
import { pushFields } from "./push.ts";
import type { GritTypes } from "./types.ts";

/** A bare-handed attack that pushes. */
export const shove: Action<GritTypes, Swing> = {
  ...attack,
  ...SHOVE,
  fields: (view) => [...pushFields(view), MODIFIER_FIELD, difficultyField(), ...GM_SAYS],
  preview(view) {
    const { refusal, ...preview } = attack.preview?.(view) ?? {};
    const switchedOff = view.house.deliberatePushes ? undefined : text("grit.refusal.noPushes");
    const tooFar = outOfReach(view, UNARMED);
    return { ...preview, tooFar, refusal: switchedOff ?? refusal ?? tooBigToShove(view) };
  },
};
