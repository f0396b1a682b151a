import { bonusTerms } from "../mechanics/bonus.ts";
import { isHelpless } from "../engine/creature.ts";
import type { Play, Script } from "../engine/play.ts";
import type { Choice, Outcome, Tick } from "../engine/question.ts";
import { about, namedTerms, sum, type Terms, text } from "../engine/text.ts";
import { isHanging } from "../mechanics/rising.ts";
import { everyWay, splitChoice } from "../mechanics/ticks.ts";
import { chanceOf, DICE_HINT, diceCounts, FACES, meanOf, rollOf } from "./dice.ts";
import type { ImpactHouse } from "./house.ts";
import type { ImpactTypes, Stat } from "./types.ts";
import { type Fighter, impaired, paid, pointsOf, spend } from "./points.ts";
import { statTerms, tickedTerms, ticksFor } from "./specialisms.ts";

interface Defence {
  id: "none" | "block" | "parry" | "dodge";
  cost: number;
  terms: Terms;
  ticks: Tick[];
}

const REACTION_BONUS = 3;
const OUTCOMES: Outcome[] = [
  { label: "impact.defence.avoided", tone: "good" },
  { label: "impact.defence.struck", tone: "bad" },
];

/** The defences that his posture and his gear allow. */
export function knownDefences(victim: Fighter, house: ImpactHouse): Defence[] {
  if (isHelpless(victim)) return [{ id: "none", cost: 0, terms: {}, ticks: [] }];
  const { gear, posture } = victim;
  const stance = {
    prone: posture === "prone" ? house.proneDefence : 0,
    kneeling: posture === "kneeling" ? house.kneelingDefence : 0,
  };
  const defence = (id: Defence["id"], cost: number, skill: Stat, terms: Terms): Defence => ({
    id,
    cost,
    terms: impaired(
      victim,
      {
        ...statTerms(victim, skill),
        ...terms,
        ...statTerms(victim, "coordination"),
        ...stance,
        ...bonusTerms(victim, "defence"),
      },
      house,
    ),
    ticks: ticksFor(victim, skill),
  });
  const all = [defence("none", 0, "combat", {})];
  if (isHanging(victim)) return all;
  if (posture !== "prone") all.push(defence("dodge", 1, "combat", { dodge: REACTION_BONUS }));
  if (gear.guard) {
    all.push(
      defence("block", 1, gear.guard, {}),
      defence("parry", house.parryCost, gear.guard, { parry: REACTION_BONUS }),
    );
  }
  return all;
}

/** The defences that he can pay for, cheapest first. */
function defencesOf(victim: Fighter, house: ImpactHouse): Defence[] {
  return knownDefences(victim, house)
    .filter(({ cost }) => cost <= pointsOf(victim, house))
    .sort((a, b) => a.cost - b.cost);
}

/** Those that an automatic defence picks from. */
function affordable(victim: Fighter, house: ImpactHouse): Defence[] {
  return defencesOf(victim, house).filter(
    ({ cost }) => cost === 0 || pointsOf(victim, house) - cost >= house.pointsInHand,
  );
}

/** The least attack that gets past the recommended defence. */
export function toHit(victim: Fighter, house: ImpactHouse): number {
  return Math.max(...affordable(victim, house).map(({ terms }) => sum(terms)));
}

/** Half of a hit's margin goes into its damage, so what a defence has over the `plain` one saves half as much. */
function choiceOf({ id, cost, terms }: Defence, ticked: Terms, attack: number, plain: number): Choice {
  const value = sum(terms) + sum(ticked);
  const counts = diceCounts(value);
  const odds = counts.map((count) => chanceOf(value, count, (total) => total > attack)).map((safe) => [safe, 1 - safe]);
  const saves = counts.map((count) => (odds[count]?.[0] ? 0 : Math.max(0, meanOf(value, count) - plain) / 2));
  return { id, label: text(`impact.defence.choice.${id}`, { cost }), faces: FACES, counts, odds, cost, saves };
}

/** Asks for the target's defence, pays for it, and gives its total. */
export function* defend(play: Play<ImpactTypes>, attack: number): Script<number> {
  const victim = play.target;
  const defences = defencesOf(victim, play.house);
  const best = affordable(victim, play.house)
    // Once a defence beats the attack, a dearer one is no better.
    .reduce((chosen, next) => (sum(chosen.terms) <= attack && sum(next.terms) > sum(chosen.terms) ? next : chosen));
  const plain = sum(defences[0]?.terms ?? {});
  const choices = defences.flatMap((defence) =>
    everyWay(defence.ticks, (ticked) => choiceOf(defence, tickedTerms(victim, ticked), attack, plain)),
  );
  // The recommended defence is then a sure hit, which calls for a word.
  const onlyDiceAvoid = sum(best.terms) <= attack && choices.some(({ odds }) => odds?.slice(1).some(([safe]) => safe));
  const [answer] = yield* play.ask({
    who: victim.id,
    asks: "owner",
    title: about(victim.id, "impact.prompt.defence", { attack }),
    parts: [
      {
        id: "defence",
        label: text("impact.defence.label"),
        choices,
        terms: namedTerms(Object.assign({}, ...defences.map(({ terms }) => terms))),
        ticks: defences.flatMap(({ ticks }) => ticks),
        hints: [text(onlyDiceAvoid ? "impact.hint.gamble" : "impact.hint.defence"), DICE_HINT],
        outcomes: OUTCOMES,
        automatic: { choice: best.id, count: 0 },
      },
    ],
  });
  const { choice, ticked } = splitChoice(answer?.choice);
  const { id, cost, ...made } = defences.find((defence) => defence.id === choice) ?? best;
  const terms = { ...made.terms, ...tickedTerms(victim, ticked) };
  const roll = rollOf(terms, answer?.dice ?? [], attack);
  spend(play, victim.id, cost);
  play.note({ text: text(`impact.defence.made.${id}`), of: victim.id, roll, cost: paid(victim, cost) });
  return roll.total;
}
