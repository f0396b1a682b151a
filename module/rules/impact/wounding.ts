import { bonusTerms } from "../mechanics/bonus.ts";
import { has, isHelpless } from "../engine/creature.ts";
import { woundOutcome } from "../mechanics/toll.ts";
import { outOfTheFight } from "../mechanics/minions.ts";
import type { Play, Script } from "../engine/play.ts";
import type { Answer, Choice, Part } from "../engine/question.ts";
import { fell } from "../mechanics/aftermath.ts";
import { about, namedTerms, sum, type Terms, text, withoutZeros } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";
import { everyWay, splitChoice } from "../mechanics/ticks.ts";
import { chanceOf, diceCounts, FACES, rollOf } from "./dice.ts";
import type { ImpactHouse } from "./house.ts";
import { type ImpactTypes, WOUND_LEVELS, type WoundLevel } from "./types.ts";
import { type Fighter, impaired, paid, pointsOf, spend } from "./points.ts";
import { statTerms, tickedTerms, ticksFor } from "./specialisms.ts";
import { incapacity, levelAt, levelsSoaked, severity, severityOf, worstWound } from "./wounds.ts";

const SOAK_COST = 1;
const FALL_DAMAGE = { walk: "fallWalk", trot: "fallTrot", canter: "fallCanter", gallop: "fallGallop" } as const;

export function protection({ stats, gear }: Fighter, armourShare = 1): Terms {
  return withoutZeros({ strength: stats.strength, armour: roundFloat((gear.armour + stats.hide) * armourShare) });
}

function threat(victim: Fighter, damage: number, armourShare = 1): number {
  return damage > 0 ? severityOf(roundFloat(damage - sum(protection(victim, armourShare)))) : 0;
}

function soakTerms(victim: Fighter, house: ImpactHouse, ticked: string[] = []): Terms {
  return impaired(
    victim,
    {
      ...statTerms(victim, "combat", "strength"),
      ...tickedTerms(victim, ticked),
      ...bonusTerms(victim, "soak"),
    },
    house,
  );
}

/** The choice to soak, if there is a wound to soak and a point to pay with. */
export function soakPart(play: Play<ImpactTypes>, who: string, damage: number, id: string): Part | undefined {
  const victim = play.creature(who);
  const wound = threat(victim, damage);
  const level = levelAt(wound);
  if (!level || isHelpless(victim) || pointsOf(victim, play.house) < SOAK_COST) return undefined;
  const ticks = ticksFor(victim, "combat");
  const left = [undefined, ...WOUND_LEVELS.slice(0, severity(level))];
  const soakWith = (ticked: string[]): Choice => {
    const value = sum(soakTerms(victim, play.house, ticked));
    const counts = diceCounts(value);
    const odds = counts.map((count) =>
      left.map((each) => chanceOf(value, count, (total) => levelAt(wound - levelsSoaked(total)) === each)),
    );
    return { id: "soak", label: text("impact.soak.soak"), faces: FACES, counts, odds, cost: SOAK_COST };
  };
  const unsoaked = left.map((each) => Number(each === level));
  return {
    id,
    label: text("impact.soak.label", { wound: text(`impact.woundTaken.${level}`) }),
    choices: [
      { id: "none", label: text("impact.soak.none"), counts: [0], odds: [unsoaked], cost: 0 },
      ...everyWay(ticks, soakWith),
    ],
    outcomes: left.map(woundOutcome),
    terms: namedTerms(soakTerms(victim, play.house)),
    ticks,
    stakes: `${wound}`,
    automatic: { choice: wound >= play.house.soakFrom ? "soak" : "none", count: 0 },
  };
}

function soak(play: Play<ImpactTypes>, victim: Fighter, { choice, dice }: Answer): number {
  if (pointsOf(victim, play.house) < SOAK_COST) {
    play.note({ text: about(victim.id, "impact.soak.noPoint") });
    return 0;
  }
  spend(play, victim.id, SOAK_COST);
  const terms = soakTerms(victim, play.house, splitChoice(choice).ticked);
  const roll = rollOf(terms, dice);
  const levels = levelsSoaked(roll.total);
  play.note({
    text: text("impact.soak.lessens", { count: levels }),
    of: victim.id,
    roll,
    cost: paid(victim, SOAK_COST),
  });
  return levels;
}

export function kill(play: Play<ImpactTypes>, who: string): void {
  const wasDead = has(play.creature(who), "dead");
  // It is caused even so: he stays dead if the earlier blow is undone.
  play.cause({ kind: "condition", who, condition: "dead", active: true });
  if (wasDead) return;
  const isMortal = worstWound(play.creature(who).stats, play.house) === "mortal";
  play.headline(isMortal ? { text: about(who, "impact.killed"), tone: "bad" } : outOfTheFight(who));
}

/** Takes off strength, armour and any soak, and marks the wound that is left. */
export function wound(
  play: Play<ImpactTypes>,
  who: string,
  damage: number,
  soaking?: Answer,
  armourShare = 1,
): WoundLevel | undefined {
  const victim = play.creature(who);
  const stopped = Math.min(sum(protection(victim, armourShare)), Math.max(damage, 0));
  if (stopped !== 0) play.note({ text: text("impact.stopped", { stopped }), of: who, secret: true });
  const soaked = soaking && splitChoice(soaking.choice).choice === "soak" ? soak(play, victim, soaking) : 0;
  const level = levelAt(threat(victim, damage, armourShare) - soaked);
  play.note({
    text: level
      ? about(who, "impact.wounded", { wound: text(`impact.woundTaken.${level}`) })
      : about(who, "impact.unhurt"),
  });
  if (!level) return undefined;
  play.cause({ kind: "adjust", who, path: `stats.wounds.${level}`, by: 1 });
  const wounded = play.creature(who);
  const [was, is = level] = [victim, wounded].map(({ stats }) => worstWound(stats, play.house));
  if (is !== was && is !== level)
    play.note({ text: about(who, "impact.addUp", { wound: text(`impact.woundTaken.${is}`) }) });
  const isLastStraw = incapacity(wounded, play.house) && !incapacity(victim, play.house);
  if (level === "mortal" || isLastStraw) kill(play, who);
  return level;
}

/** The ground hits a rider as hard as the gait was fast. That starts no further check. */
export function* fallFromSaddle(play: Play<ImpactTypes>, who: string): Script {
  const gait = play.creature(who).saddle?.gait ?? "walk";
  const damage = play.house[FALL_DAMAGE[gait]];
  fell(play, who);
  play.note({ text: about(who, "impact.fall", { gait: text(`gait.${gait}`), damage }) });
  const part = soakPart(play, who, damage, "fallSoak");
  const [soaking] = part ? yield* play.ask({ who, asks: "nobody", title: part.label, parts: [part] }) : [];
  wound(play, who, damage, soaking);
}
