// The steps of the knockback table that do not depend on how its dice are rolled or what its outcomes cost.
import { damageField, damageTypeField, locationField } from "../mechanics/strikes.ts";
import { choiceField, LIMITS, numberField } from "../engine/field.ts";
import type { Note, Play } from "../engine/play.ts";
import { givenPush, pushByBlow } from "../mechanics/pushes.ts";
import { roundFloat } from "../util/round.ts";
import type { DamageType, HitLocation } from "../engine/rule-set.ts";
import { about, type Text, text } from "../engine/text.ts";
import { EFFECTS, type Effect, type KnockbackOutcome, OUTCOMES, outcomeText, type Upset } from "./outcomes.ts";

export type Hit = { damage: number; damageType: DamageType; location: HitLocation };

/** The blow that was declared, as the GM may have corrected it. */
export function ruledHit(play: Play): Hit {
  const given = play.event.inputs as Hit;
  return {
    damage: play.ruled(damageField(given.damage)),
    damageType: play.ruled(damageTypeField(given.damageType)),
    location: play.ruled(locationField(given.location)),
  };
}

export function blowText({ damage, damageType, location }: Hit, key = "impact.blow"): Text {
  return text(key, { damage, type: text(`damageType.${damageType}`), location: text(`location.${location}`) });
}

export function ruledDifficulty(play: Play, difficulty: number): number {
  const range = { min: 0, max: LIMITS.damage };
  return play.ruled(numberField("difficulty", "field.difficulty", Math.max(0, difficulty), range));
}

/** Puts the target's roll on the card. Gives the outcome that stands: the rolled one, or the GM's. */
export function ruledOutcome(
  play: Play,
  roll: NonNullable<Note["roll"]> & { against: number },
  rolled: KnockbackOutcome,
): KnockbackOutcome {
  const ruling = play.ruled(
    choiceField("outcome", "field.outcome", "rolled", ["rolled", ...OUTCOMES], "impact.outcome"),
  );
  const shortfall = roundFloat(roll.against - roll.total);
  const said = text(shortfall > 0 ? "impact.footing.short" : "impact.footing.made", { shortfall });
  const [who, { total, against }] = [play.target.id, roll];
  // The GM's ruling speaks for itself.
  const isToppled = ruling === "rolled" && rolled === "knockedOver";
  play.note({
    text: said,
    of: who,
    roll,
    why: isToppled ? about(who, "impact.why.short", { total, against }) : undefined,
  });
  return OUTCOMES.find((each) => each === ruling) ?? rolled;
}

interface Staggered extends Pick<Effect, "pushMetres" | "falls"> {
  outcome: KnockbackOutcome;
  /** The difficulty that was rolled against. */
  force: number;
  mounted: boolean;
  upset: Upset;
  rule?: string;
}

/** Pushes the target and gives the headline. The fall is the caller's. */
export function pushBack(play: Play, { outcome, pushMetres: metres, force, rule, ...how }: Staggered): void {
  const who = play.target.id;
  if (metres > 0 && how.upset === "hit") pushByBlow(play, who, { metres, force }, givenPush(play));
  else if (metres > 0) play.push(who, { metres, force: play.action.strikes ? force : undefined });
  const tone = how.falls ? "bad" : EFFECTS[outcome].tone;
  play.headline({ text: outcomeText(who, outcome, how), tone, ...(rule && { rule }) });
}
