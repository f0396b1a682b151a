import type { TurnState } from "../../flow/resolve/upkeep.ts";
import { CONDITIONS, type Creature } from "../../rules/core/creature.ts";
import type { RuleSet } from "../../rules/core/rule-set.ts";
import { riderOf, saddleOf } from "../board/mounts.ts";
import { withoutEnded } from "./inherited.ts";
import { activeRuleSet, footing } from "../package.ts";
import { postureOf, statusId } from "./statuses.ts";

export type Subject = TokenDocument.Implementation | Actor.Implementation;

export function isToken(subject: Subject): subject is TokenDocument.Implementation {
  return subject.documentName === "Token";
}

/** The tokens on a scene that are linked to the actor. */
export function linkedTokens(
  actor: Actor.Implementation,
  scene: Scene.Implementation | null | undefined,
): TokenDocument.Implementation[] {
  return scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
}

/** Its own token; for a linked actor, the one that is selected, or the only one on the scene in view. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  // An import keeps its id, which it then shares with the compendium's actor.
  if (actor.pack) return undefined;
  const own = linkedTokens(actor, canvas.scene);
  const selected = canvas.tokens?.controlled
    .map((token) => token.document)
    .find((token) => own.some(({ id }) => id === token.id));
  return selected ?? (own.length === 1 ? own[0] : undefined);
}

/** Where the actor stands in a combat's order. One that has several tokens in it goes by the first. */
export function placeIn(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Omit<TurnState, "fight"> | undefined {
  const index = combat.started ? combat.turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid) : -1;
  if (index < 0) return undefined;
  const turn = combat.turn ?? -1;
  return { round: combat.round, turn: index > turn ? "ahead" : index === turn ? "now" : "over" };
}

export function combatOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  return game.combats.find((combat) => placeIn(combat, actor) !== undefined);
}

function carriesMilitarySaddle(actor: Actor.Implementation): boolean {
  const isSaddle = (item: Item.Implementation): boolean => (item.type as string) === "saddle";
  return (
    footing().kind === "system" &&
    actor.items.some((item) => isSaddle(item) && Reflect.get(item.system, "military") === true)
  );
}

export function creatureOf(subject: Subject, ruleSet: RuleSet = activeRuleSet()): Creature | undefined {
  const [actor, token] = isToken(subject) ? [subject.actor, subject] : [subject, tokenOf(subject)];
  const facts = actor && footing().readActor(actor, ruleSet);
  if (!actor || !facts) return undefined;
  const combat = combatOf(actor);
  const { round = 0, turn = "over" } = (combat && placeIn(combat, actor)) ?? {};
  return {
    id: (token ?? actor).id ?? "",
    side: (token ?? actor.prototypeToken).disposition,
    posture: postureOf(actor),
    conditions: CONDITIONS.filter((condition) => actor.statuses.has(statusId(condition))),
    round,
    nextTurn: turn === "ahead" ? round : round + 1,
    saddle: token && saddleOf(token),
    rider: (token && riderOf(token)?.id) ?? undefined,
    militarySaddle: carriesMilitarySaddle(actor) || undefined,
    ...withoutEnded(facts),
  };
}
