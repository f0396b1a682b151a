// Rest and first aid. Each rule set says what they mend; who may have them, and how often, is the same in all.
import { injuryName, legName, nightsToMend } from "../legs/injuries.ts";
import { type Creature, has, type RuleTypes } from "../engine/creature.ts";
import { isEntangled } from "./entangled.ts";
import { type Field, numberField } from "../engine/field.ts";
import { whole } from "../engine/house.ts";
import type { Headline, IntentScript, Play, View } from "../engine/play.ts";
import { cannotStand, helplessness } from "./rising.ts";
import type { Action, RuleSet } from "../engine/rule-set.ts";
import { makeRoll, type PreparedRoll, type RollCall, RULE, type StatRolls } from "./stat-roll.ts";
import { about, type Text, text } from "../engine/text.ts";

export const MOST_NIGHTS = 365;
export const TREATED = "stats.treated";

/** The house rules of healing that every rule set has. */
export const HEALING_HOUSE = { restLegNights: whole(30, "healing", 0, MOST_NIGHTS) };

export interface HealingTypes extends RuleTypes {
  /** `treated` is how much of its harm has had first aid. */
  stats: { treated?: number };
  house: RuleTypes["house"] & Record<keyof typeof HEALING_HOUSE, number>;
}

/** How a creature keeps track of what has had first aid. */
export interface Treatment<K extends HealingTypes> {
  /** The harm that has had none. */
  fresh(stats: K["stats"]): number;
  /** No more is treated than there is. */
  ceiling(stats: K["stats"], path: string): number | undefined;
  /** `before` is how it was when it lay down. */
  afterRest(play: Play<K>, who: string, before: K["stats"], nights: number): void;
  /** All that is left has had its first aid. */
  afterAid(play: Play<K>, who: string): void;
}

export interface Healing<K extends HealingTypes> {
  /** The house rules that `rest` and `aid` go by. */
  house: (keyof K["house"] & string)[];
  /** All its wounds as one number, which is 0 when it has none. */
  harm(stats: K["stats"]): number;
  /** Left out where one point of harm is like another. */
  treatment?: Treatment<K>;
  /** How it is, while it has any harm. */
  describe(creature: Creature<K>): Text;
  /** Whether its wounds alone keep it senseless. */
  keepsSenseless?(stats: K["stats"]): boolean;
  rest(play: Play<K>, who: string, nights: number): void;
  /** What a healer with no skill for it rolls on. */
  untrained(house: K["house"]): Pick<RollCall, "stat" | "modifier">;
  /** `fresh` is the harm that has had no first aid. */
  aidDifficulty(view: View<K>, fresh: number): number;
  aid(play: Play<K>, who: string, fresh: number, score: number): void;
}

function treatmentOf<K extends HealingTypes>({ harm, treatment }: Healing<K>): Treatment<K> {
  const treat = (play: Play<K>, who: string, from: (stats: K["stats"]) => number): void => {
    const { stats } = play.creature(who);
    const by = harm(stats) - from(stats);
    if (by !== 0) play.cause({ kind: "adjust", who, path: TREATED, by });
  };
  return (
    treatment ?? {
      fresh: (stats) => Math.max(0, harm(stats) - (stats.treated ?? 0)),
      ceiling: (stats, path) => (path === TREATED ? harm(stats) : undefined),
      // What has been treated heals first.
      afterRest: (play, who, before) => treat(play, who, () => harm(before)),
      afterAid: (play, who) => treat(play, who, ({ treated = 0 }) => treated),
    }
  );
}

/** A rule set's ceilings, and that no more is treated than there is. */
export function withTreated<K extends HealingTypes>(
  healing: Healing<K>,
  ceiling: RuleSet<K>["ceiling"],
): RuleSet<K>["ceiling"] {
  const treatment = treatmentOf(healing);
  return (stats, path) => treatment.ceiling(stats, path) ?? ceiling?.(stats, path);
}

const isDead = (creature: Creature): Text | undefined =>
  has(creature, "dead") ? about(creature.id, "rest.dead") : undefined;

function inCombat(view: View): Text | undefined {
  const { actor, targets } = view.event;
  const fighting = [actor ?? [], targets].flat().find((id) => view.creature(id).round > 0);
  return fighting === undefined ? undefined : about(fighting, "rest.inCombat");
}

/** With one target the reason is its own. Of several, those that have a reason are passed over on the card. */
function forNobody<K extends RuleTypes>(
  view: View<K>,
  whyNot: (creature: Creature<K>) => Text | undefined,
  several: Text,
): Text | undefined {
  const reasons = view.event.targets.map((id) => whyNot(view.creature(id)));
  if (!reasons.every(Boolean)) return undefined;
  return reasons.length > 1 ? several : reasons[0];
}

function wake<K extends HealingTypes>({ keepsSenseless }: Healing<K>, play: Play<K>, who: string): void {
  const creature = play.creature(who);
  if (has(creature, "unconscious") && !keepsSenseless?.(creature.stats))
    play.cause({ kind: "condition", who, condition: "unconscious", active: false });
}

function outcome<K extends HealingTypes>({ harm, describe }: Healing<K>, creature: Creature<K>): Headline {
  const isHurt = harm(creature.stats) > 0;
  const isLame = Object.keys(creature.injuries).length > 0 || creature.body.spineHurt;
  const said = isHurt ? describe(creature) : about(creature.id, isLame ? "rest.wholeButLegs" : "rest.whole");
  return { text: said, tone: isHurt || isLame ? "fair" : "good", rule: RULE };
}

function mendLegs<K extends HealingTypes>(play: Play<K>, who: string, nights: number): void {
  const { injuries, body } = play.creature(who);
  for (const [key, injury] of Object.entries(injuries)) {
    const count = injury.numb ? 1 : nightsToMend(injury, play.house.restLegNights);
    const args = { leg: legName(injury.leg, body.legCount), injury: injuryName(injury, body.legCount) };
    if (count === undefined) play.note({ text: text("rest.leg.never", args) });
    else if (count > nights) play.note({ text: text("rest.leg.later", { ...args, count }) });
    else {
      play.cause({ kind: "set", who, path: `injuries.${key}`, value: null });
      play.note({ text: text("rest.leg.mended", args) });
    }
  }
  if (body.spineHurt) play.note({ text: text("rest.spine") });
}

/** What a rest of so many nights does, and first aid with this score. Aid that has failed has none. */
export function healingIntents<K extends HealingTypes>(healing: Healing<K>): Record<"rest" | "aid", IntentScript<K>> {
  const harmOf = (play: Play<K>, who: string): number => healing.harm(play.creature(who).stats);
  return {
    rest(play, who, nights = 1) {
      if (isDead(play.creature(who))) return;
      const { stats } = play.creature(who);
      healing.rest(play, who, nights);
      treatmentOf(healing).afterRest(play, who, stats, nights);
      mendLegs(play, who, nights);
      play.cause({ kind: "expire", who });
      wake(healing, play, who);
      const rested = play.creature(who);
      if (!cannotStand(rested) && !isEntangled(rested)) play.cause({ kind: "posture", who, posture: "standing" });
    },
    aid(play, who, score) {
      const patient = play.creature(who);
      if (needsNoAid(healing, patient)) return;
      const fresh = freshHarm(healing, patient);
      if (score !== undefined) healing.aid(play, who, fresh, score);
      const healed = healing.harm(patient.stats) - harmOf(play, who);
      treatmentOf(healing).afterAid(play, who);
      // Whoever is senseless for another reason, such as shock, stays so.
      if (healed > 0 && healing.keepsSenseless?.(patient.stats)) wake(healing, play, who);
    },
  };
}

function heal<K extends HealingTypes>(healing: Healing<K>, play: Play<K>, name: "rest" | "aid", amount?: number): void {
  const house = Object.fromEntries([...healing.house, "restLegNights" as const].map((key) => [key, play.house[key]]));
  play.intend(play.target.id, { name, amount, house }, healingIntents(healing)[name]);
}

function longRest<K extends HealingTypes>(healing: Healing<K>): Action<K> {
  return {
    label: "rest.label",
    icon: "fa-solid fa-bed",
    targets: "many",
    anonymous: true,
    declaredBy: "targets",
    fields: () => [numberField("nights", "rest.nights", 1, { min: 1, max: MOST_NIGHTS, step: 1 })],
    preview: (view) => ({ refusal: inCombat(view) ?? forNobody(view, isDead, text("rest.allDead")) }),
    *begin(play) {
      play.note({ text: text("rest.lasts", { count: Number(play.event.inputs.nights) }) });
    },
    *against(play) {
      const dead = isDead(play.target);
      if (dead) return play.headline({ text: dead, tone: "bad" });
      heal(healing, play, "rest", Number(play.event.inputs.nights));
      play.headline(outcome(healing, play.target));
    },
  };
}

function freshHarm<K extends HealingTypes>(healing: Healing<K>, { stats }: Creature<K>): number {
  return treatmentOf(healing).fresh(stats);
}

function needsNoAid<K extends HealingTypes>(healing: Healing<K>, patient: Creature<K>): Text | undefined {
  const key = healing.harm(patient.stats) > 0 ? "rest.aid.treated" : "rest.aid.unhurt";
  return isDead(patient) ?? (freshHarm(healing, patient) > 0 ? undefined : about(patient.id, key));
}

/** The best of the healer's skills for it, or else the roll that anybody has. */
function aidRoll<K extends HealingTypes>(
  { untrained }: Healing<K>,
  rolls: StatRolls<K>,
  view: View<K>,
  call: Pick<RollCall, "who" | "difficulty" | "modifier">,
): PreparedRoll {
  const { stat, modifier } = untrained(view.house);
  const usual = rolls.prepare(view, { ...call, stat, modifier: call.modifier + modifier });
  const skills = view.skills(call.who).filter(({ firstAid }) => firstAid);
  const trained = skills.map(({ name }) => rolls.prepare(view, { ...call, stat: name }));
  return [...trained, { ...usual, name: text("rest.aid.untrained") }].reduce((best, next) =>
    next.strength > best.strength ? next : best,
  );
}

function firstAid<K extends HealingTypes>(healing: Healing<K>, rolls: StatRolls<K>): Action<K> {
  return {
    label: "rest.aid.label",
    icon: "fa-solid fa-kit-medical",
    targets: "many",
    // So the healer may be among the patients, and need not walk up to each.
    anonymous: true,
    fields: () => [{ ...rolls.modifier, gmOnly: true }],
    preview: (view) => ({
      refusal:
        helplessness(view.actor) ??
        inCombat(view) ??
        forNobody(view, (patient) => needsNoAid(healing, patient), text("rest.aid.nobody")),
    }),
    *against(play) {
      const [healer, patient] = [play.actor.id, play.target];
      const needless = needsNoAid(healing, patient);
      if (needless) return play.headline({ text: needless, tone: "fair" });
      const [who, fresh] = [patient.id, freshHarm(healing, patient)];
      const difficulty = play.ruled<number>(rolls.difficulty(healing.aidDifficulty(play, fresh)));
      const modifier = play.ruled<number>({ ...rolls.modifier, initial: play.event.inputs.modifier } as Field);
      const prepared = aidRoll(healing, rolls, play, { who: healer, difficulty, modifier });
      const question = { who: healer, asks: "nobody", title: prepared.name } as const;
      const { verdict = "pass", score } = yield* makeRoll(play, prepared, question);
      heal(healing, play, "aid", verdict === "pass" ? score : undefined);
      if (healing.harm(play.target.stats) === healing.harm(patient.stats))
        return play.headline({ text: about(who, "rest.aid.fails"), tone: "poor", rule: RULE });
      play.headline({ ...outcome(healing, play.target), tone: "good" });
    },
  };
}

export function healingActions<K extends HealingTypes>(
  healing: Healing<K>,
  rolls: StatRolls<K>,
): Record<"longRest" | "firstAid", Action<K>> {
  return { longRest: longRest(healing), firstAid: firstAid(healing, rolls) };
}
