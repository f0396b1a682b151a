import { LIMITS, numberField } from "../engine/field.ts";
import type { Action } from "../engine/rule-set.ts";
import { about } from "../engine/text.ts";

const metresField = (initial: number, min: number) =>
  numberField("metres", "push.field", initial, { min, max: LIMITS.push, metres: true });

/** Forced movement with no blow and no roll, for macros and modules. A rider is carried by his mount. */
export const push: Action = {
  label: "push.action",
  icon: "fa-solid fa-arrow-right-from-bracket",
  targets: "many",
  anonymous: true,
  fields: () => [metresField(1, 0.1)],
  *against(play) {
    const { event, target } = play;
    const who = target.saddle?.mount ?? target.id;
    if (who !== target.id && event.targets.includes(who))
      return play.headline({
        text: about(target.id, "push.headline.carried", { mount: { token: who } }),
        tone: "fair",
      });
    play.push(who, { metres: play.ruled(metresField(Number(event.inputs.metres), 0)) });
    play.headline({ text: about(who, "push.headline.pushed"), tone: "poor" });
  },
};
