// Which combat each actor is in, and where in its order. Nothing here builds an unlinked token's actor.
import type { TurnState } from "../../flow/resolve/upkeep.ts";
import { mountOf } from "../board/mounts.ts";
import type { TokenDoc } from "../board/source.ts";
import { flagsOf } from "../flags.ts";
import { isSystem } from "../package.ts";
import { actingTurn } from "./shared-turns.ts";

type Subject = TokenDoc | Actor.Implementation;

export interface Turn extends Omit<TurnState, "fight"> {
  combat: Combat.Implementation;
  subject: Subject;
}

/** The same for an actor and for all of its tokens. */
export function actorKeyOf(subject: Subject): string {
  if (subject.documentName === "Actor") return (subject.token ?? subject).uuid;
  return subject.actorLink ? `Actor.${subject.actorId}` : subject.uuid;
}

/** A combatant may outlast its token, and then stands for nobody. */
export function subjectOf(combatant: Combatant.Implementation): Subject | undefined {
  return combatant.token ?? (combatant.tokenId ? undefined : (combatant.actor ?? undefined));
}

export function subjectsOf(combat: Combat.Implementation): Subject[] {
  return combat.combatants.contents.flatMap((combatant) => subjectOf(combatant) ?? []);
}

export function runningCombats(): Combat.Implementation[] {
  return game.combats.filter(({ started }) => started);
}

/** The keys of the combatants who have gone on to another combat. They are back when this one's turn next changes. */
export function awayFrom(combat: Combat.Implementation): string[] {
  return flagsOf<{ away: string[] }>(combat).away ?? [];
}

/** A ridden mount has its rider's turn, whether or not it is in the tracker. */
function addMount(order: Map<string, Turn>, turn: Turn): void {
  const mount = turn.subject.documentName === "Token" ? mountOf(turn.subject) : undefined;
  if (mount) order.set(actorKeyOf(mount), { ...turn, subject: mount });
}

/** By actor key. An actor with several tokens in a combat goes by the first. */
export function turnOrder(): Map<string, Turn> {
  const order = new Map<string, Turn>();
  for (const combat of runningCombats()) {
    const [{ round }, now, away] = [combat, actingTurn(combat, combat.turn ?? -1), new Set(awayFrom(combat))];
    for (const [index, combatant] of combat.turns.entries()) {
      const subject = subjectOf(combatant);
      const key = subject && actorKeyOf(subject);
      if (!subject || !key || order.has(key) || away.has(key)) continue;
      const own = actingTurn(combat, index);
      order.set(key, { combat, subject, round, turn: own > now ? "ahead" : own === now ? "now" : "over" });
    }
  }
  if (isSystem()) for (const turn of Array.from(order.values())) addMount(order, turn);
  return order;
}

export function combatOf(subject: Subject): Combat.Implementation | undefined {
  return turnOrder().get(actorKeyOf(subject))?.combat;
}
