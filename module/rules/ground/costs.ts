import { helplessness } from "../mechanics/rising.ts";
import type { Preview } from "../engine/rule-set.ts";
import { about, type Text, text } from "../engine/text.ts";
import type { Fighter, GroundPlay } from "./types.ts";

export interface Cost {
  points: number;
  wind: number;
}

function costText({ points, wind }: Cost): Text {
  return text(wind > 0 ? "ground.cost" : "ground.costPoints", { points, wind });
}

/** A cost as a button shows it, and as a sentence. */
export function price(cost: Cost): Pick<Preview, "cost" | "spends"> {
  const { points: count, wind } = cost;
  return { cost: costText(cost), spends: text(wind > 0 ? "ground.costs" : "ground.costsPoints", { count, wind }) };
}

/** Wind never forbids anything, and outside a combat nor do points. */
export function cannotAfford({ id, round, stats }: Fighter, { points }: Cost): Text | undefined {
  const left = stats.actionPoints.value;
  return round > 0 && left < points ? about(id, "ground.refusal.points", { points, left }) : undefined;
}

/** Why he cannot do something that needs him off the ground. */
export function cannotBeUpAndDoing(fighter: Fighter, attempt: string): Text | undefined {
  const lying = fighter.posture === "prone" ? about(fighter.id, `ground.refusal.prone.${attempt}`) : undefined;
  return helplessness(fighter) ?? lying;
}

export function drain(
  play: GroundPlay,
  { id }: Fighter,
  pool: "health" | "wind" | "actionPoints",
  amount: number,
): void {
  play.cause({ kind: "adjust", who: id, path: `stats.${pool}.value`, by: -amount });
}

export function pay(play: GroundPlay, cost: Cost): void {
  const { id: who, round } = play.actor;
  if (round === 0) return;
  drain(play, play.actor, "actionPoints", cost.points);
  drain(play, play.actor, "wind", cost.wind);
  play.note({ text: about(who, "ground.note.spends", { cost: costText(cost) }) });
}
