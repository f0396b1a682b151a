// A footing check with no blow. Each rule set writes its own for `play.target`; this lets any script call for one.
import { canLoseFooting, type RuleTypes } from "../engine/creature.ts";
import type { Field, NumberRange } from "../engine/field.ts";
import type { Headline, Play, Push, Script } from "../engine/play.ts";
import { about } from "../engine/text.ts";

export const PRESETS = ["easy", "ordinary", "hard", "severe"] as const;

/** A rule set's units for a check with no blow. */
export interface CheckScale {
  presets: Record<(typeof PRESETS)[number], number>;
  range: NumberRange;
  modifier?: NumberRange;
}

export interface FootingCall {
  who: string;
  /** In the rule set's own unit. In Ground it is a force. */
  difficulty: number;
  /**
   * Whether a failure pushes him away from the event's origin. A function gets the distance instead, before he falls,
   * and makes the push itself.
   */
  pushes?: boolean | ((who: string, by: Push) => void);
  /** Sets its rolls, rulings and checkpoints apart from the run's others. It may not contain a dot. */
  scope?: string;
}

export interface FootingResult {
  /** It is the caller's to show. */
  headline: Headline;
  /** Off his feet, or out of the saddle. */
  falls: boolean;
}

/** Gives nothing where no check is made: he is down, helpless or immune, or it was called off. */
export type FootingCheck<K extends RuleTypes = RuleTypes> = (
  play: Play<K>,
  call: FootingCall,
) => Script<FootingResult | undefined>;

/** The same play, with `who` as its target and every id set apart. Its headline is handed over, not shown. */
function narrowed<K extends RuleTypes>(play: Play<K>, call: FootingCall, headline: Play["headline"]): Play<K> {
  const { who, scope, pushes } = call;
  const idOf = (id: string): string => (scope ? `${scope}-${id}` : id);
  const labelOf = ({ label }: Field) => (scope ? about(who, "check.ofCreature", { field: label }) : label);
  const own: Partial<Play<K>> = {
    get target() {
      return play.creature(who);
    },
    ask: (question) => play.ask({ ...question, parts: question.parts.map((part) => ({ ...part, id: idOf(part.id) })) }),
    roll: (id, ...rest) => play.roll(idOf(id), ...rest),
    ruled: (field) => play.ruled({ ...field, id: idOf(field.id), label: labelOf(field) }),
    note: (note, ruling) => play.note(note, ruling && idOf(ruling)),
    checkpoint: (name) => play.checkpoint(idOf(name)),
    push(pushed, by) {
      if (pushes === true) return play.push(pushed, by);
      if (pushes) pushes(pushed, by);
      return { metres: 0 };
    },
    headline,
  };
  return new Proxy(play, {
    get(_, key) {
      const value: unknown = Reflect.get(key in own ? own : play, key);
      return typeof value === "function" ? value.bind(play) : value;
    },
  });
}

/** `check` rolls for the target, and gives a headline unless it is called off. */
export function footingCheckOf<K extends RuleTypes>(
  check: (play: Play<K>, difficulty: number, pushes: boolean) => Script,
): FootingCheck<K> {
  return function* (play, call) {
    const headlines: Headline[] = [];
    const own = narrowed(play, call, (headline) => headlines.push(headline));
    own.checkpoint("called");
    if (!play.exists(call.who) || !canLoseFooting(own.target)) return undefined;
    yield* check(own, call.difficulty, Boolean(call.pushes));
    const headline = headlines.at(-1);
    return headline && { headline, falls: own.target.posture === "prone" };
  };
}
