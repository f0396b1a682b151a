import { bonusTerms } from "../core/bonus.ts";
import type { Weapon } from "../core/creature.ts";
import { choiceField, LIMITS } from "../core/field.ts";
import type { View } from "../core/play.ts";
import { outOfReach } from "../core/reach.ts";
import { helplessness } from "../core/rising.ts";
import type { Action, DamageType, HitLocation } from "../core/rule-set.ts";
import { about, sum, type Terms, text } from "../core/text.ts";
import { roundFloat } from "../core/round.ts";
import { damageField, damageTypeField, locationField, takeHit } from "./hit.ts";
import { defend } from "./defence.ts";
import { mostDice } from "./dice.ts";
import type { ImpactTypes } from "./types.ts";
import { cannotPay, costText, impaired, spend } from "./points.ts";
import { diceField, MODIFIER_FIELD, modifierOf, risk, riskPreview } from "./risk.ts";
import { declaredTerms, statTerms, tickFields } from "./specialisms.ts";

const AIMS: Record<HitLocation, { aim: number; extra: number }> = {
  head: { aim: -4, extra: 2 },
  eyes: { aim: -8, extra: 3 },
  throat: { aim: -6, extra: 3 },
  chest: { aim: 0, extra: 0 },
  arm: { aim: -1, extra: 0 },
  hand: { aim: -3, extra: 0 },
  abdomen: { aim: -1, extra: 1 },
  groin: { aim: -3, extra: 1 },
  leg: { aim: -2, extra: 0 },
};

/** The share of the damage dice that is risked. How many there are is known only after the defence. */
const DAMAGE_RISKS: Record<string, number> = { all: 1, half: 0.5, none: 0 };

export const PUNCH: Weapon<ImpactTypes> = {
  name: "impact.punch",
  reach: 1,
  range: 0,
  stats: { rating: 5, bonus: 0, cost: 2, damageType: "blunt", skill: "brawling" },
};

const weaponOf = ({ event }: View<ImpactTypes>): Weapon<ImpactTypes> => event.weapon ?? PUNCH;
const aimOf = ({ event }: View<ImpactTypes>): HitLocation => (event.inputs.location ?? "chest") as HitLocation;

function attackTerms(view: View<ImpactTypes>): Terms {
  const { actor, house } = view;
  const { skill, bonus } = weaponOf(view).stats;
  return impaired(actor, {
    ...statTerms(actor, skill, "coordination"),
    ...declaredTerms(view),
    weapon: bonus,
    aim: AIMS[aimOf(view)].aim,
    prone: actor.posture === "prone" ? house.proneAttack : 0,
    ...bonusTerms(actor, "attack"),
    modifier: modifierOf(view),
  });
}

export const attack: Action<ImpactTypes, number> = {
  label: "action.attack",
  icon: "fa-solid fa-hand-fist",
  targets: "many",
  usesWeapon: true,

  fields: (view) => [
    locationField("chest"),
    ...tickFields(view, weaponOf(view).stats.skill),
    MODIFIER_FIELD,
    diceField(attackTerms(view), "all"),
    choiceField("damageDice", "impact.field.damageDice", "all", Object.keys(DAMAGE_RISKS), "impact.share"),
  ],

  preview(view) {
    const { cost } = weaponOf(view).stats;
    return {
      ...riskPreview(view, text("action.attack"), attackTerms(view)),
      cost: costText(cost),
      refusal: helplessness(view.actor) ?? cannotPay(view.actor, cost),
      tooFar: outOfReach(view, weaponOf(view)),
    };
  },

  *begin(play) {
    const who = play.actor.id;
    const count = Number(play.event.inputs.dice);
    const total = yield* risk(play, {
      id: "attack",
      who,
      label: text("action.attack"),
      terms: attackTerms(play),
      count,
    });
    spend(play, who, weaponOf(play).stats.cost);
    return total;
  },

  *against(play, total) {
    const { actor } = play;
    const weapon = weaponOf(play).stats;
    yield* play.announce("attackRolled", { total, location: aimOf(play) }, "attack");
    const margin = roundFloat(total - (yield* defend(play, total)));
    const ruling = play.ruled<string>(
      choiceField("hit", "action.attack", "rolled", ["rolled", "hit", "miss"], "impact.hit"),
    );
    if (ruling === "miss" || (ruling === "rolled" && margin < 0)) {
      return play.headline({ text: about(play.target.id, "impact.headline.missed"), tone: "good" });
    }
    const damageType = play.ruled<DamageType>(damageTypeField(weapon.damageType));
    const location = play.ruled<HitLocation>(locationField(aimOf(play)));
    const terms = impaired(actor, {
      ...statTerms(actor, "strength"),
      weapon: weapon.rating,
      margin: Math.max(0, margin) / 2,
      location: AIMS[location].extra,
      ...bonusTerms(actor, "damage"),
    });
    const count = Math.floor(mostDice(sum(terms)) * (DAMAGE_RISKS[String(play.event.inputs.damageDice)] ?? 1));
    const label = text("impact.damage", {
      type: text(`damageType.${damageType}`),
      location: text(`location.${location}`),
    });
    const rolled = yield* risk(play, { id: "damage", who: actor.id, label, terms, count });
    const damage = play.ruled<number>(damageField(Math.min(LIMITS.damage, Math.max(0, rolled))));
    yield* takeHit(play, { damage, damageType, location }, "damage");
  },
};
