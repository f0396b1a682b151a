import { helplessness } from "../core/rising.ts";
import { about, type Text, text } from "../core/text.ts";
import type { Fighter, GroundPlay } from "./kit.ts";

export interface Cost {
  points: number;
  wind: number;
}

export function costText({ points, wind }: Cost): Text {
  return text(wind > 0 ? "ground.cost" : "ground.costPoints", { points, wind });
}

/** Wind never forbids anything, and outside a combat nor do points. */
export function cannotAfford({ id, round, stats }: Fighter, { points }: Cost): Text | undefined {
  const left = stats.actionPoints.value;
  return round > 0 && left < points ? about(id, "ground.refusal.points", { points, left }) : undefined;
}

/** Why he cannot do something that needs him off the ground. */
export function cannotBeUpAndDoing(fighter: Fighter, deed: string): Text | undefined {
  const lying = fighter.posture === "prone" ? about(fighter.id, `ground.refusal.prone.${deed}`) : undefined;
  return helplessness(fighter) ?? lying;
}

export function pay(play: GroundPlay, cost: Cost): void {
  const { id: who, round } = play.actor;
  if (round === 0) return;
  play.cause(
    { kind: "adjust", who, path: "stats.actionPoints.value", by: -cost.points, perRound: true },
    { kind: "adjust", who, path: "stats.wind.value", by: -cost.wind, perRound: true },
  );
  play.note({ text: about(who, "ground.note.spends", { cost: costText(cost) }) });
}
