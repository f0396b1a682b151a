import type { Creature, RuleTypes } from "../../rules/engine/creature.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import type { Script } from "../../rules/engine/play.ts";
import { Replay, type Setting } from "../../rules/engine/replay.ts";
import type { Action, RuleSet, Rules } from "../../rules/engine/rule-set.ts";
import { aftermath } from "../../rules/mechanics/aftermath.ts";
import { goOverLedges } from "../../rules/mechanics/ledges.ts";
import { meetObstacles } from "../../rules/mechanics/pushes.ts";
import { actionsOf } from "../../rules/mechanics/shared-actions.ts";
import { about, Refusal, text } from "../../rules/engine/text.ts";
import type { Run } from "../card/card.ts";

/** What an event's beginning hands on to its targets. */
export interface Opening {
  value: unknown;
  actor: Creature | undefined;
}

export function actionOf(ruleSet: RuleSet, id: string): Action {
  const actions = actionsOf(ruleSet);
  const action = Object.hasOwn(actions, id) ? actions[id] : undefined;
  if (action) return action;
  throw new Refusal(
    text("refusal.unknownAction", {
      input: { plain: id.slice(0, 40) },
      known: { plain: Object.keys(actions).join(", ") },
    }),
  );
}

function* askForReach(play: Replay): Script {
  const who = play.actor.id;
  const choices = ["allow", "refuse"].map((id) => ({ id, label: text(`flow.reach.${id}`), counts: [0] }));
  const part = { id: "reach", label: text("flow.reach.label"), choices, automatic: { choice: "refuse", count: 0 } };
  const [answer] = yield* play.ask({ who, asks: "gm", title: about(who, "flow.reach.title"), parts: [part] });
  if (answer?.choice !== "allow") throw new Refusal(about(who, "flow.reach.refused"));
}

function* beginning(play: Replay, ruleSet: RuleSet): Script<Opening> {
  const { action: id, actor, tooFar } = play.event;
  const action = actionOf(ruleSet, id);
  if (tooFar) yield* askForReach(play);
  const value = action.begin && (yield* action.begin(play));
  yield* meetObstacles(play, ruleSet);
  const concerned = actor !== undefined && action.targets === "none" ? [actor] : [];
  yield* aftermath(play, ruleSet, concerned);
  yield* goOverLedges(play, ruleSet, concerned);
  // An anonymous action may come from something that is no creature.
  const needsActor = actor !== undefined && (!action.anonymous || action.begin !== undefined);
  return { value, actor: needsActor ? play.actor : undefined };
}

function* course(play: Replay, ruleSet: RuleSet, opening: Opening): Script<Opening> {
  const { against } = actionOf(ruleSet, play.event.action);
  if (against) yield* against(play, opening.value);
  yield* meetObstacles(play, ruleSet);
  yield* aftermath(play, ruleSet, [play.target.id]);
  yield* goOverLedges(play, ruleSet);
  return opening;
}

/** A run's script, ready at its start. Without an opening it is the event's beginning. */
export function prepareRun(
  { ruleSet, house }: Rules,
  event: GameEvent,
  surroundings: Setting<RuleTypes>["surroundings"],
  { transcript, rulings, target }: Run,
  opening?: Opening,
): { play: Replay; script: Script<Opening> } {
  const action = actionsOf(ruleSet)[event.action];
  const play = new Replay({ event, action, house, surroundings, transcript, rulings, target, actor: opening?.actor });
  return { play, script: opening ? course(play, ruleSet, opening) : beginning(play, ruleSet) };
}
