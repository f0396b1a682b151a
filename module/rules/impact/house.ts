import type { HouseRule, HouseTable } from "../core/house.ts";

function points(initial: number, group: string): HouseRule<number> {
  return { initial, group, min: 0, max: 20, step: 1 };
}

function penalty(initial: number): HouseRule<number> {
  return { initial, group: "posture", min: -20, max: 0, step: 0.5 };
}

function fall(initial: number): HouseRule<number> {
  return { initial, group: "falls", min: 0, max: 100, step: 0.5 };
}

export type ImpactHouse = Record<"knockback" | "saddleChecks" | "legInjuries" | "sixKnocksOver", boolean> &
  Record<
    | "parryCost"
    | "standCost"
    | "pointsInHand"
    | "proneAttack"
    | "proneDefence"
    | "kneelingDefence"
    | "fallWalk"
    | "fallTrot"
    | "fallCanter"
    | "fallGallop",
    number
  >;

export const IMPACT_HOUSE: HouseTable<ImpactHouse> = {
  knockback: { initial: true, group: "checks" },
  saddleChecks: { initial: true, group: "checks" },
  legInjuries: { initial: true, group: "checks" },
  sixKnocksOver: { initial: false, group: "posture" },
  proneAttack: penalty(-2),
  proneDefence: penalty(-2),
  kneelingDefence: penalty(-1),
  parryCost: points(2, "costs"),
  standCost: points(2, "costs"),
  pointsInHand: points(2, "costs"),
  fallWalk: fall(6),
  fallTrot: fall(10),
  fallCanter: fall(13),
  fallGallop: fall(17),
};
