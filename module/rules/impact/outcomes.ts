import type { Tone } from "../engine/question.ts";
import type { DamageType, HitLocation } from "../engine/rule-set.ts";
import { about, type Terms, type Text } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";

export const OUTCOMES = ["steady", "offBalance", "knockedBack", "knockedOver"] as const;
export type KnockbackOutcome = (typeof OUTCOMES)[number];

export const EFFECTS: Record<KnockbackOutcome, { pushMetres: number; cost: number; tone: Tone }> = {
  steady: { pushMetres: 0, cost: 0, tone: "good" },
  offBalance: { pushMetres: 0, cost: 1, tone: "fair" },
  knockedBack: { pushMetres: 1, cost: 2, tone: "poor" },
  knockedOver: { pushMetres: 1, cost: 2, tone: "bad" },
};

export const PER_SLIPPERY_STEP = -2;

const BY_DAMAGE_TYPE: Record<DamageType, number> = { impaling: 2, cutting: 0, blunt: -2 };

/** What the blow's kind and place add to the victim's value. */
export function blowTerms(damageType: DamageType, location: HitLocation, mounted: boolean): Terms {
  const onLeg = mounted ? 0 : -2;
  const byLocation = location === "arm" || location === "hand" ? 2 : location === "leg" ? onLeg : 0;
  return { damageType: BY_DAMAGE_TYPE[damageType], location: byLocation };
}

export function outcomeOf(difficulty: number, total: number, sixKnocksOver: boolean): KnockbackOutcome {
  const shortfall = roundFloat(difficulty - total);
  if (shortfall <= 0) return "steady";
  if (shortfall <= 3) return "offBalance";
  return shortfall < (sixKnocksOver ? 6 : 7) ? "knockedBack" : "knockedOver";
}

export interface Effect {
  pushMetres: number;
  /** What he really paid. */
  actionPointsLost: number;
  /** For a rider: off the mount. */
  falls: boolean;
}

export function effectOf(outcome: KnockbackOutcome, actionPoints: number, mounted: boolean): Effect {
  const { pushMetres, cost } = EFFECTS[outcome];
  return {
    pushMetres: mounted ? 0 : pushMetres,
    actionPointsLost: Math.min(cost, actionPoints),
    falls: outcome === "knockedOver" || actionPoints < cost,
  };
}

/** A hit always pushes. A check with no blow may come from somewhere and push, or not. */
export type Upset = "hit" | "push" | "slip";

export function outcomeText(
  who: string,
  outcome: KnockbackOutcome,
  { falls, mounted, upset }: { falls: boolean; mounted: boolean; upset: Upset },
): Text {
  if (upset !== "hit" && outcome === "steady") return about(who, mounted ? "check.keepsSaddle" : "check.stays");
  if (upset === "slip" && !mounted && outcome !== "offBalance")
    return about(who, falls ? "check.falls" : "check.staggers");
  const key = mounted ? `rider.${falls ? "falls" : outcome}` : `${falls ? "falls" : "stays"}.${outcome}`;
  return about(who, `impact.headline.${key}`);
}
