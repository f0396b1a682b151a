import { choiceField } from "../core/field.ts";
import type { View } from "../core/play.ts";
import type { Action } from "../core/rule-set.ts";
import { about, type Terms, type Text, text } from "../core/text.ts";
import { CHARACTERISTICS, type ImpactTypes, SKILLS, SPECIALISMS, type Stat } from "./types.ts";
import { impaired } from "./points.ts";
import { diceField, MODIFIER_FIELD, modifierOf, risk, riskPreview } from "./risk.ts";
import { declaredTerms, statTerms, tickFields } from "./specialisms.ts";

/** What each skill and specialism is usually rolled with. */
const PARTNERS: Partial<Record<Stat, Stat[]>> = {
  athletics: ["strength"],
  acrobatics: ["strength", "athletics"],
  riding: ["strength"],
  horsemanship: ["strength", "riding"],
  combat: ["coordination"],
  tactics: ["perception"],
  melee: ["coordination"],
  brawling: ["coordination"],
  missile: ["coordination"],
};

const statOf = ({ event }: View<ImpactTypes>): Stat => (event.inputs.stat ?? "athletics") as Stat;
const labelOf = (view: View<ImpactTypes>): Text => text(`impact.stat.${statOf(view)}`);

function statsOf(view: View<ImpactTypes>): Stat[] {
  const [usual, ...skills] = PARTNERS[statOf(view)] ?? [];
  const characteristic = usual && ((view.event.inputs.characteristic ?? usual) as Stat);
  return [...(characteristic ? [characteristic] : []), ...skills, statOf(view)];
}

function termsOf(view: View<ImpactTypes>): Terms {
  const { actor } = view;
  return impaired(actor, {
    ...statTerms(actor, ...statsOf(view)),
    ...declaredTerms(view),
    modifier: modifierOf(view),
  });
}

export const check: Action<ImpactTypes> = {
  label: "action.check",
  icon: "fa-solid fa-dice",
  targets: "none",
  local: true,
  presets: ["stat"],
  fields(view) {
    const usual = PARTNERS[statOf(view)]?.[0];
    return [
      choiceField(
        "stat",
        "impact.field.stat",
        "athletics",
        [...CHARACTERISTICS, ...SKILLS, ...SPECIALISMS],
        "impact.stat",
      ),
      ...(usual
        ? [choiceField("characteristic", "impact.field.characteristic", usual, CHARACTERISTICS, "impact.stat")]
        : []),
      ...tickFields(view, ...statsOf(view)),
      MODIFIER_FIELD,
      diceField(termsOf(view), "none"),
    ];
  },
  preview: (view) => riskPreview(view, labelOf(view), termsOf(view)),
  *begin(play) {
    const who = play.actor.id;
    const label = labelOf(play);
    const total = yield* risk(play, {
      id: "check",
      who,
      label,
      terms: termsOf(play),
      count: Number(play.event.inputs.dice),
    });
    play.headline({ text: about(who, "impact.headline.check", { stat: label, total }), tone: "fair" });
  },
};
