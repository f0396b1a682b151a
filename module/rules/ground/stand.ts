import { has, isHelpless } from "../engine/creature.ts";
import type { Script } from "../engine/play.ts";
import { cannotStand, STAND } from "../mechanics/rising.ts";
import type { Action, RuleSet } from "../engine/rule-set.ts";
import { about, type Text } from "../engine/text.ts";
import { legBearing } from "../legs/bearing.ts";
import { prospect } from "../legs/giving-way.ts";
import { partnersOf } from "./closed.ts";
import { type Cost, cannotAfford, pay, price } from "./costs.ts";
import { type Fighter, type GroundTypes, type GroundPlay, type GroundView, UNARMED } from "./types.ts";
import { d100, scopedId } from "./percentile.ts";
import { strike } from "./strike.ts";

function standCost({ house }: GroundView): Cost {
  return { points: 4, wind: house.stepWind * 2 };
}

export const standing: RuleSet<GroundTypes>["standing"] = {
  price: (view) => ({ ...price(standCost(view)), refusal: cannotAfford(view.actor, standCost(view)) }),
  pay: (play) => pay(play, standCost(play)),
};

function cannotRise({ actor, house }: GroundView): Text | undefined {
  const able = actor.posture === "prone" && !isHelpless(actor) && !has(actor, "pinned");
  return house.riseToKnee && able && legBearing(actor).posture === "kneeling" ? undefined : cannotStand(actor);
}

function freeStrikers(view: GroundView): Fighter[] {
  if (!view.house.freeBlows || view.actor.posture !== "prone") return [];
  return partnersOf(view, view.actor).filter((foe) => !isHelpless(foe) && !(foe.round > 0 && foe.stats.freeBlowUsed));
}

function* freeBlow(play: GroundPlay, striker: Fighter): Script {
  const scope = striker.id;
  const part = scopedId(scope, "attack");
  if (striker.round > 0) play.cause({ kind: "set", who: scope, path: "stats.freeBlowUsed", value: true });
  const roll = yield* d100(play, part, scope, about(scope, "ground.roll.freeBlow"));
  yield* play.announce("attackRolled", { total: roll, freeBlowBy: scope }, part);
  yield* strike(play, { striker, target: play.actor.id, weapon: striker.gear.ready ?? UNARMED.stats, scope }, roll);
}

export const stand: Action<GroundTypes> = {
  ...STAND,
  preview: (view) => ({
    ...price(standCost(view)),
    refusal: cannotRise(view) ?? cannotAfford(view.actor, standCost(view)),
    warnings: freeStrikers(view).map(({ id }) => about(id, "ground.getsFreeBlow")),
  }),
  *begin(play) {
    const { id: who, stats } = play.actor;
    const strikers = freeStrikers(play);
    for (const striker of strikers) if (!isHelpless(play.actor)) yield* freeBlow(play, striker);
    pay(play, standCost(play));
    if (isHelpless(play.actor)) return;
    const { posture } = legBearing(play.actor);
    play.cause({ kind: "posture", who, posture: "standing" }, { kind: "posture", who, posture, derived: true });
    if (posture !== "standing") {
      const lasting = prospect(play.actor, play.house);
      const said = posture === "prone" ? "legs.lies" : "ground.headline.toKnee";
      return play.headline({ text: about(who, said, { lasting }), tone: "poor", rule: "standing-up" });
    }
    const hurt = play.actor.stats.health.value < stats.health.value;
    const said = hurt ? "ground.headline.standsHurt" : "shared.stands";
    play.headline({ text: about(who, said), tone: hurt ? "fair" : "good", rule: "standing-up" });
  },
};
