import { bonusTerms, scoreTerms } from "../mechanics/bonus.ts";
import type { Play } from "../engine/play.ts";
import type { Terms } from "../engine/text.ts";
import { USUAL_DIFFICULTY } from "./dice.ts";
import { type Harm, healthOf, markDamage } from "./health.ts";
import type { GritHouse } from "./house.ts";
import type { Ability, Attribute, GritTypes } from "./types.ts";
import type { Bodies, ReflexPool } from "./reflex.ts";
import { actionTerms, type Fighter, loseActions, turnOf } from "./turn.ts";

export type Guard = "dodge" | "parry";

export function statTerms(fighter: Fighter, ...names: (Attribute | Ability)[]): Terms {
  return Object.assign({}, ...names.map((name) => scoreTerms(fighter, name)));
}

export function defencePool(fighter: Fighter, guard: Guard, house: GritHouse): Terms {
  return {
    ...statTerms(fighter, "dexterity", guard === "dodge" ? "dodge" : "melee"),
    ...actionTerms(fighter, "actionB", house),
    furtherDefence: turnOf(fighter).defences * house.furtherDefenceDice,
    kneeling: fighter.posture === "kneeling" ? house.kneelingDice : 0,
    ...bonusTerms(fighter, "defence"),
  };
}

export function defenceDifficulty({ posture }: Fighter): Terms {
  return { base: USUAL_DIFFICULTY, prone: posture === "prone" ? 1 : 0 };
}

/** Armour comes first, so that a correction between bashing and lethal keeps its dice. */
export function soakPool(fighter: Fighter, harm: Harm): Terms {
  return {
    armour: fighter.gear.armour,
    ...scoreTerms(fighter, "hide"),
    ...bonusTerms(fighter, "soak"),
    ...(harm === "bashing" && statTerms(fighter, "stamina")),
  };
}

export const REFLEX_POOLS: Record<ReflexPool, (Attribute | Ability)[]> = {
  stamina: ["stamina"],
  balance: ["dexterity", "athletics"],
  seat: ["wits", "ride"],
  reins: ["dexterity", "ride"],
};

/** The footing rules' view of creatures that have Grit's own stats. */
export function bodiesOf(play: Play<GritTypes>): Bodies {
  return {
    pool: (who, pool) => statTerms(play.creature(who), ...REFLEX_POOLS[pool]),
    health: (who) => healthOf(play.creature(who).stats),
    hurtByFall: (who, levels) => markDamage(play, who, levels, "bashing"),
    loseActions: (who) => loseActions(play, who),
  };
}
