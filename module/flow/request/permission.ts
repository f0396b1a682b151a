import type { Surroundings } from "../../rules/engine/play.ts";
import { objectionToBlow } from "../../rules/mechanics/reach.ts";
import type { Action, Preview, RuleSet } from "../../rules/engine/rule-set.ts";
import { about, type Text } from "../../rules/engine/text.ts";
import type { Question } from "../../rules/engine/question.ts";
import type { Unchecked } from "../resolve/preview.ts";
import type { Card } from "../card/card.ts";
import type { Sender } from "../ports.ts";

/** What is done to its targets by nobody in the game, so a player may call for it only on their own. */
const CALLED_FOR = ["callCheck", "callRoll", "oppose", "longRest"];

/** A player acts with his own token, and may also take a blow, a push or a check on his own from anybody. */
export function mayDeclare(sender: Sender, { scene, action, actor, targets }: Unchecked): boolean {
  const owns = (token: string): boolean => sender.owns(scene, token);
  if (action === "oppose" && !sender.isGM && actor !== undefined && !owns(actor)) return false;
  if (CALLED_FOR.includes(action)) return sender.isGM || targets.every(owns);
  return (
    sender.isGM ||
    (actor !== undefined && owns(actor)) ||
    (["blow", "push", "knockback"].includes(action) && targets.every(owns))
  );
}

/** Why the GM is asked before this sender's event happens. Inside another game system, a blow is how a player attacks. */
export function objectionTo(
  sender: Sender,
  event: Unchecked,
  preview: Preview,
  ruleSet: RuleSet,
  around: Surroundings,
): Text | undefined {
  if (sender.isGM) return undefined;
  const other = event.targets.find((id) => !sender.owns(event.scene, id));
  if (event.action === "push" && other !== undefined) return about(other, "push.freePush");
  const isFreeBlow = event.action === "blow" && !ruleSet.guest && other !== undefined;
  return isFreeBlow ? objectionToBlow(event, around) : preview.tooFar;
}

export function mayAnswerFor(sender: Sender, scene: string, { asks, who }: Question): boolean {
  return sender.isGM || (asks === "owner" && sender.owns(scene, who));
}

/** A creature answers its prompt before it moves or acts. That the GM is asked about its reach holds nothing up. */
export function mustAnswerFirst(open: Card[], scene: string, tokens: string[]): Text | undefined {
  const questions = open.flatMap(({ event, runs }) =>
    event.scene === scene
      ? runs.flatMap(({ question, target }) => (question?.asks === "gm" && !target ? [] : (question ?? [])))
      : [],
  );
  const question = questions.find(({ who }) => tokens.includes(who));
  return question && about(question.who, "refusal.answerFirst");
}

/** A blow, a stat roll and what follows from an edit are not things that a creature does in the fight. */
export function heldUp(
  open: Card[],
  action: Action,
  { scene, actor }: Pick<Unchecked, "scene" | "actor">,
): Text | undefined {
  const isOwnDoing = actor !== undefined && !action.anonymous && !action.local && !action.quiet;
  return isOwnDoing ? mustAnswerFirst(open, scene, [actor]) : undefined;
}
