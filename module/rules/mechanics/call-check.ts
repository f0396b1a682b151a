// "Keep your feet!": the GM calls for a footing check with no blow.
import { footingModifierField } from "./circumstances.ts";
import { isHelpless, type RuleTypes } from "../engine/creature.ts";
import { flagField, numberField } from "../engine/field.ts";
import type { Play } from "../engine/play.ts";
import type { Action, RuleSet } from "../engine/rule-set.ts";
import { about, type Text } from "../engine/text.ts";

function whyNoCheck({ target }: Play): Text {
  if (target.body.immune) return about(target.id, "check.immune");
  return about(target.id, target.posture === "prone" || isHelpless(target) ? "check.alreadyDown" : "check.notMade");
}

export function callCheck<K extends RuleTypes>(ruleSet: RuleSet<K>): Action<K> {
  return {
    label: "check.call",
    icon: "fa-solid fa-shoe-prints",
    targets: "many",
    anonymous: true,
    declaredBy: "targets",
    modifiesFooting: true,
    presets: ["pushes"],
    fields() {
      const { presets, range, modifier } = ruleSet.checkScale;
      return [
        numberField("difficulty", "field.difficulty", presets.ordinary, range),
        footingModifierField(modifier),
        flagField("pushes", "check.pushes"),
      ];
    },
    *against(play) {
      const { difficulty, pushes } = play.event.inputs;
      const call = { who: play.target.id, difficulty: Number(difficulty), pushes: pushes === true };
      const result = yield* ruleSet.footingCheck(play, call);
      play.headline(result?.headline ?? { text: whyNoCheck(play), tone: "fair" });
    },
  };
}
