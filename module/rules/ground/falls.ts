import { damageField, damageTypeField } from "../mechanics/strikes.ts";
import { has } from "../engine/creature.ts";
import type { DamageType, RuleSet } from "../engine/rule-set.ts";
import { givenPush, pushField } from "../mechanics/pushes.ts";
import { about } from "../engine/text.ts";
import { ONE_HEX, pushApart } from "./closed.ts";
import { drain } from "./costs.ts";
import { incapacity, injureLegs, putOut } from "./hit.ts";
import { forceOf } from "./knockdown.ts";
import type { GroundPlay, GroundTypes } from "./types.ts";

const FACES = 6;

/** Blunt damage to a leg, past armour. It calls for no check of shock or balance. */
export const hurtByFall: RuleSet<GroundTypes>["hurtByFall"] = function* (play, { who, kind, metres, cause }) {
  if (has(play.creature(who), "dead")) return;
  const count = Math.min(play.house.fallMostDice, Math.ceil(metres / play.house.fallMetresPerDie));
  const dice = yield* play.roll(`${who}-${kind}`, who, count, FACES);
  const damage = dice.reduce((total, face) => total + face, 0);
  play.note({ text: about(who, "push.harm.ground", { cause }), of: who, roll: { dice, faces: FACES, total: damage } });
  drain(play, play.creature(who), "health", damage);
  if (incapacity(play.creature(who), play.house)) return putOut(play, who);
  const hit = { who, damage, damageType: "blunt", location: "leg", scope: `${who}-${kind}` } as const;
  yield* injureLegs(play, hit, damage);
};

export const likelyPush: RuleSet<GroundTypes>["likelyPush"] = (view) =>
  view.event.action === "shove" ? ONE_HEX : { metres: givenPush(view) ?? 0 };

/** A blow pushes only as far as the GM says, and a blast one hex. */
export function pushAfterBlow(play: GroundPlay): void {
  const { inputs, blast } = play.event;
  const given = givenPush(play) ?? 0;
  const isUsual = blast !== undefined && given === 0;
  const metres = play.ruled<number>(pushField(isUsual ? ONE_HEX.metres : given, "pushMetres"));
  if (metres === 0) return;
  const damage = play.ruled<number>(damageField(Number(inputs.damage)));
  const damageType = play.ruled<DamageType>(damageTypeField(String(inputs.damageType)));
  const by = isUsual && metres === ONE_HEX.metres ? ONE_HEX : { metres };
  pushApart(play, play.target.id, { ...by, force: forceOf(damage, damageType, play.house) });
}
