import { damageTypeField } from "../mechanics/strikes.ts";
import { has, isHelpless } from "../engine/creature.ts";
import { type Field, flagField, gmOnly, LIMITS, numberField } from "../engine/field.ts";
import { outOfTheFight } from "../mechanics/minions.ts";
import type { Headline, Play, Script, View } from "../engine/play.ts";
import type { DamageType } from "../engine/rule-set.ts";
import { about, text } from "../engine/text.ts";
import { woundTrunk } from "../legs/trunk.ts";
import { type LegWound, woundLeg } from "../legs/wound.ts";
import { FACES, poolSize, tally, USUAL_DIFFICULTY } from "./dice.ts";
import { checkFooting } from "./footing.ts";
import { type Harm, healthName, healthOf, markDamage } from "./health.ts";
import type { GritTypes } from "./types.ts";
import { type Contact, knockBack, sizeSteps } from "./knockback.ts";
import { bodiesOf, soakPool } from "./pools.ts";
import { poolNote } from "./reflex.ts";
import type { Fighter } from "./turn.ts";

/** The situations that only the GM can see. */
export const GM_SAYS: Field[] = ["muchBigger", "pushMatters"].map((id) => gmOnly(flagField(id, `grit.says.${id}`)));

export function damageField(initial: number): Field {
  return numberField("damage", "grit.field.damage", initial, { min: 0, max: LIMITS.damage, step: 1 });
}

/** The event's blow as it meets the target now. */
export function contactOf(play: View<GritTypes>, met: Contact["met"]): Contact {
  const { event, target: victim } = play;
  const attacker = event.actor === undefined ? undefined : play.actor;
  return {
    victim,
    met,
    strength: attacker?.stats.strength ?? 0,
    sizeSteps: attacker ? sizeSteps(attacker, victim) : 0,
    muchBigger: event.inputs.muchBigger === true,
    pushMatters: event.inputs.pushMatters === true,
  };
}

export function woundHeadline(fighter: Fighter): Headline {
  const { id, stats } = fighter;
  if (!isHelpless(fighter))
    return { text: about(id, "grit.isHit", { level: healthName(healthOf(stats)) }), tone: "poor", rule: "health" };
  if (has(fighter, "dead") && fighter.body.minion) return outOfTheFight(id);
  return { text: about(id, has(fighter, "dead") ? "grit.killed" : "grit.senseless"), tone: "bad", rule: "health" };
}

function* soak(play: Play<GritTypes>, harm: Harm): Script<number> {
  const who = play.target.id;
  const pool = soakPool(play.target, harm);
  if (poolSize(pool) === 0) return 0;
  const dice = yield* play.roll("soak", who, poolSize(pool), FACES);
  play.note(poolNote(text("grit.roll.soak"), who, { dice, pool, difficulty: { base: USUAL_DIFFICULTY } }));
  return tally(dice, USUAL_DIFFICULTY).successes;
}

export interface Hit {
  /** Levels before soak. */
  damage: number;
  damageType: DamageType;
  lethal: boolean;
  location: string;
  /** The part whose dice gave the damage. */
  part?: string;
}

/** A hit on the target, from its damage to its last footing roll. */
export function* takeHit(play: Play<GritTypes>, hit: Hit): Script {
  const { target, house } = play;
  const { location } = hit;
  const who = target.id;
  const damage = play.ruled<number>(damageField(hit.damage));
  const damageType = play.ruled<DamageType>(damageTypeField(hit.damageType));
  const usually = damageType === hit.damageType ? hit.lethal : damageType !== "blunt";
  const harm = play.ruled(flagField("lethal", "grit.field.lethal", usually)) ? "lethal" : "bashing";
  yield* play.announce("damageRolled", { damage, damageType, location, lethal: harm === "lethal" }, hit.part);
  play.note({ text: text(`grit.dealt.${harm}`, { damage }) });

  const levels = damage > 0 ? Math.max(0, damage - (yield* soak(play, harm))) : 0;
  const contact = contactOf(play, levels > 0 ? "struck" : "soaked");
  if (levels > 0) {
    markDamage(play, who, levels, harm);
    play.headline(
      has(target, "dead") ? { text: about(who, "grit.corpseHit"), tone: "fair" } : woundHeadline(play.target),
    );
  } else play.headline({ text: about(who, "grit.unharmed"), tone: "good", rule: "fighting" });
  const [from, to] = [healthOf(target.stats), healthOf(play.target.stats)];

  const bodies = bodiesOf(play);
  const pushed = yield* knockBack(play, bodies, contact);
  const injures = house.legInjuries && levels >= house.legBoxes;
  const severity = levels >= 2 * house.legBoxes ? "maiming" : "crippling";
  const wound: LegWound = { severity, damageType, numbTurns: house.legNumbTurns };
  if (injures && location === "leg") yield* woundLeg(play, who, wound);
  if (levels > 0) yield* checkFooting(play, bodies, { who, from, to, pushed });
  if (injures) yield* woundTrunk(play, who, location, wound);
}
