import type { Creature } from "../engine/creature.ts";
import type { Play } from "../engine/play.ts";
import type { Preview } from "../engine/rule-set.ts";
import { about, sum, type Terms, type Text, text, withoutZeros } from "../engine/text.ts";
import type { ImpactHouse } from "./house.ts";
import { statTerms } from "./specialisms.ts";
import type { ImpactTypes } from "./types.ts";
import { impairment } from "./wounds.ts";

export type Fighter = Creature<ImpactTypes>;

const FEWEST_POINTS = 3;

/** What the pain of this round takes off every roll. */
export function painPenalty({ stats: { pain }, round }: Fighter): number {
  if (round === 0) return 0;
  return pain?.stunned ? -3 : pain?.staggered ? -1 : 0;
}

/** The terms of any roll of his: wounds and pain impair them all. */
export function impaired(fighter: Fighter, terms: Terms, house: ImpactHouse): Terms {
  return withoutZeros({ ...terms, impairment: impairment(fighter.stats, house), pain: painPenalty(fighter) });
}

/** A round's action points: the roll on Combat + Coordination, with no dice risked. Pain ends before it. */
export function fullPoints(fighter: Fighter, house: ImpactHouse): number {
  return Math.max(FEWEST_POINTS, sum(statTerms(fighter, "combat", "coordination")) + impairment(fighter.stats, house));
}

export function pointsOf(fighter: Fighter, house: ImpactHouse): number {
  return fighter.round > 0 ? fighter.stats.actionPoints.value : fullPoints(fighter, house);
}

export function spend(play: Play<ImpactTypes>, who: string, points: number): void {
  if (points <= 0 || play.creature(who).round === 0) return;
  play.cause({ kind: "adjust", who, path: "stats.actionPoints.value", by: -points });
}

function costText(points: number): Text {
  return text("impact.cost", { points });
}

/** A cost as a button shows it, and as a sentence. */
export function price(points: number): Pick<Preview, "cost" | "spends"> {
  return { cost: costText(points), spends: text("impact.costs", { count: points }) };
}

/** The cost for a line of the card. Nothing is paid outside a combat. */
export function paid({ round }: Fighter, points: number): Text | undefined {
  return round > 0 && points > 0 ? costText(points) : undefined;
}

/** Spends the actor's points on something that has no roll to show them beside. */
export function pay(play: Play<ImpactTypes>, points: number): void {
  spend(play, play.actor.id, points);
  if (paid(play.actor, points)) play.note({ text: about(play.actor.id, "impact.spends", { count: points }) });
}

export function cannotPay(fighter: Fighter, cost: number): Text | undefined {
  const points = fighter.stats.actionPoints.value;
  return fighter.round > 0 && points < cost ? about(fighter.id, "impact.tooFewPoints", { cost, points }) : undefined;
}
