// The GM asks creatures for a roll, or sets one against another.
import type { RuleTypes } from "../engine/creature.ts";
import type { Field } from "../engine/field.ts";
import type { Headline, Play, Script, View } from "../engine/play.ts";
import { helplessness } from "./rising.ts";
import type { Action } from "../engine/rule-set.ts";
import { skillNamed, skillsAmong, statField } from "./skills.ts";
import { makeRoll, type RollCall, type RollResult, RULE, type StatRolls, VERDICT_TONES } from "./stat-roll.ts";
import { about, text } from "../engine/text.ts";

/** The ids of each side's inputs. */
const FIRST_SIDE = { stat: "stat", base: "base", modifier: "modifier" } as const;
const SECOND_SIDE = { stat: "targetStat", base: "targetBase", modifier: "targetModifier" } as const;
type Side = typeof FIRST_SIDE | typeof SECOND_SIDE;

const everybodyIn = ({ event }: View): string[] => [event.actor ?? [], event.targets].flat();

/** The choice of a stat, or of a skill that anybody who takes part has, and of what it is rolled with. */
function statFields<K extends RuleTypes>(rolls: StatRolls<K>, view: View<K>, side: Side, initial: string): Field[] {
  const skills = skillsAmong(view, everybodyIn(view));
  const stat = String(view.event.inputs[side.stat] ?? initial);
  const own = side === FIRST_SIDE ? [] : skillsAmong(view, view.event.targets);
  const base = rolls.baseField?.(stat, skillNamed([...own, ...skills], stat));
  return [
    statField(side.stat, text(`skills.field.${side.stat}`), initial, rolls.stats, skills),
    ...(base ? [{ ...base, id: side.base, label: text(`skills.field.${side.base}`) }] : []),
  ];
}

/** One side's roll as it was declared, with the modifier open to the GM's correction. */
function callOf<K extends RuleTypes>(rolls: StatRolls<K>, play: Play<K>, who: string, side: Side): RollCall {
  const { [side.stat]: stat, [side.base]: base, [side.modifier]: initial } = play.event.inputs;
  const modifier = play.ruled<number>({ ...rolls.modifier, initial } as Field);
  return { who, stat: String(stat), base: base?.toString(), modifier };
}

function callRoll<K extends RuleTypes>(rolls: StatRolls<K>): Action<K> {
  return {
    label: "skills.ask.card",
    icon: "fa-solid fa-dice",
    targets: "many",
    anonymous: true,
    declaredBy: "targets",
    fields: (view) => [
      ...statFields(rolls, view, FIRST_SIDE, rolls.usual),
      rolls.difficulty(rolls.presets.ordinary),
      rolls.modifier,
    ],
    *against(play) {
      const who = play.target.id;
      const unable = helplessness(play.target);
      if (unable) return play.headline({ text: unable, tone: "fair" });
      const difficulty = play.ruled<number>(rolls.difficulty(Number(play.event.inputs.difficulty)));
      const prepared = rolls.prepare(play, { ...callOf(rolls, play, who, FIRST_SIDE), difficulty });
      const roll = prepared.name;
      const title = about(who, difficulty ? "skills.ask.prompt" : "skills.ask.promptOpen", { roll, difficulty });
      const { verdict, score } = yield* makeRoll(play, prepared, { who, asks: "owner", title });
      if (verdict)
        play.headline({
          text: about(who, `skills.verdict.${verdict}`, { roll }),
          tone: VERDICT_TONES[verdict],
          rule: RULE,
        });
      else play.headline({ text: about(who, "skills.total", { roll, total: score }), tone: "fair" });
    },
  };
}

function winnerOf(actor: string, first: RollResult, target: string, second: RollResult): Headline {
  const [name, other] = first.score >= second.score ? [actor, target] : [target, actor];
  const args = { other: { token: other } };
  if (first.score !== second.score) return { text: about(name, "skills.oppose.wins", args), tone: "good" };
  const bothFail = first.verdict !== undefined && first.verdict !== "pass";
  return { text: about(name, bothFail ? "skills.oppose.bothFail" : "skills.oppose.tie", args), tone: "fair" };
}

function* contend<K extends RuleTypes>(rolls: StatRolls<K>, play: Play<K>, call: RollCall): Script<RollResult> {
  const { who, toBeat } = call;
  const prepared = rolls.prepare(play, call);
  const title = about(who, toBeat === undefined ? "skills.oppose.first" : "skills.oppose.second", {
    roll: prepared.name,
  });
  const result = yield* makeRoll(play, prepared, { who, asks: "owner", title });
  if (result.explanation) play.note({ text: result.explanation });
  return result;
}

/** The actor rolls once, and each target rolls against that. */
function oppose<K extends RuleTypes>(rolls: StatRolls<K>): Action<K, RollResult> {
  return {
    label: "skills.oppose.label",
    icon: "fa-solid fa-scale-unbalanced",
    targets: "many",
    // It is the GM's doing, so neither a wall nor an open prompt is in its way.
    anonymous: true,
    declaredBy: "both",
    fields: (view) => [
      ...statFields(rolls, view, FIRST_SIDE, rolls.usual),
      rolls.modifier,
      ...statFields(rolls, view, SECOND_SIDE, String(view.event.inputs.stat ?? rolls.usual)),
      { ...rolls.modifier, id: SECOND_SIDE.modifier, label: text("skills.field.targetModifier") },
    ],
    preview({ actor, event }) {
      const isOwnFoe = event.targets.includes(actor.id);
      return { refusal: isOwnFoe ? about(actor.id, "skills.oppose.self") : helplessness(actor) };
    },
    begin: (play) => contend(rolls, play, callOf(rolls, play, play.actor.id, FIRST_SIDE)),
    *against(play, first) {
      const [actor, target] = [play.actor.id, play.target.id];
      if (helplessness(play.target))
        return play.headline({
          text: about(actor, "skills.oppose.unopposed", { other: { token: target } }),
          tone: "good",
        });
      const second = yield* contend(rolls, play, { ...callOf(rolls, play, target, SECOND_SIDE), toBeat: first.score });
      play.headline({ ...winnerOf(actor, first, target, second), rule: RULE });
    },
  };
}

export function calledRolls<K extends RuleTypes>(rolls: StatRolls<K>): Record<"callRoll" | "oppose", Action<K>> {
  return { callRoll: callRoll(rolls), oppose: oppose(rolls) as Action<K> };
}
