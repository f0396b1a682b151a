import { isHelpless } from "../engine/creature.ts";
import { choiceField } from "../engine/field.ts";
import type { Play } from "../engine/play.ts";
import { about, namedTerms, sum, text } from "../engine/text.ts";
import { suffer } from "../mechanics/timers.ts";
import { rollOf } from "./dice.ts";
import { BEARABLE, PAIN_OUTCOMES, type Pain, type PainOutcome, pain } from "./pain.ts";
import { type Fighter, impaired, spend } from "./points.ts";
import { statTerms } from "./specialisms.ts";
import type { ImpactTypes } from "./types.ts";

function endure(play: Play<ImpactTypes>, who: string, outcome: PainOutcome): void {
  if (outcome === "none") return;
  if (outcome === "senseless") {
    suffer(play, who, "unconscious", play.house.senselessTurns);
    return play.headline({ text: about(who, "impact.pain.senseless"), tone: "bad", rule: "pain" });
  }
  // Outside a combat there is no round for it to last.
  if (play.creature(who).round === 0) return play.note({ text: about(who, `impact.pain.briefly.${outcome}`) });
  if (outcome === "stunned") play.cause({ kind: "set", who, path: "stats.actionPoints.value", value: 0 });
  else spend(play, who, 1);
  play.cause({ kind: "set", who, path: `stats.pain.${outcome}`, value: true });
  play.note({ text: about(who, `impact.pain.${outcome}`) });
}

/** It risks no dice. The new wound has a term of its own, so only what impaired the victim `before` it counts. */
export function rollPain(
  play: Play<ImpactTypes>,
  before: Fighter,
  hurt: Pick<Pain, "damageType" | "location" | "wound">,
): PainOutcome {
  const { id: who, stats } = before;
  if (!play.house.pain || stats.painless || isHelpless(play.creature(who))) return "none";
  const [willpower, combat] = [statTerms(before, "willpower"), statTerms(before, "combat")];
  const { terms, outcome } = pain({
    ...hurt,
    willpower: sum(willpower) - sum(namedTerms(willpower)),
    combat: sum(combat) - sum(namedTerms(combat)),
    extra: impaired(before, namedTerms({ ...willpower, ...combat }), play.house),
  });
  play.note({ text: text("impact.pain.label"), of: who, roll: rollOf(terms, [], BEARABLE) }, "pain");
  const ruling = play.ruled<string>(
    choiceField("pain", "impact.pain.label", "rolled", ["rolled", ...PAIN_OUTCOMES], "impact.pain.outcome"),
  );
  const suffered = PAIN_OUTCOMES.find((each) => each === ruling) ?? outcome;
  endure(play, who, suffered);
  return suffered;
}
