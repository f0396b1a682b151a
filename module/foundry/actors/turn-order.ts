// Which combat each actor is in, and where in its order. Nothing here builds an unlinked token's actor.
import type { Marks } from "../../flow/ports.ts";
import { combatIdIn, type TurnState } from "../../flow/resolve/upkeep.ts";
import { mountOf } from "../board/mounts.ts";
import type { TokenDoc } from "../board/source.ts";
import { flagsOf } from "../flags.ts";
import { activeRuleSet, isSystem } from "../package.ts";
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

/** An unlinked token's actor is built when it is first asked for, which is too slow for every token of a world. */
export function ownSource(subject: Subject): object {
  if (subject.documentName === "Actor") return subject._source;
  return (subject.actorLink ? subject.actor?._source : subject._source.delta) ?? {};
}

export function marksOf(subject: Subject): Marks | undefined {
  return flagsOf<{ upkeep: Marks | false }>(ownSource(subject)).upkeep || undefined;
}

/** Whether it is the combat that the creature's points and timers were last counted in. */
export function isMarkedIn({ combat, subject }: Turn): boolean {
  const marks = marksOf(subject);
  return !!marks && combatIdIn(marks) === combat.id;
}

/** Foundry need not tie a combat to a scene, so it is also wherever its tokens are. */
function isFoughtOn(combat: Combat.Implementation, scene: Scene.Implementation | null | undefined): boolean {
  return !!scene && (combat.scene === scene || combat.combatants.some(({ token }) => token?.parent === scene));
}

/** A ridden mount has its rider's turn, whether or not it is in the tracker. */
function addMount(order: Map<string, Turn>, turn: Turn): void {
  const mount = turn.subject.documentName === "Token" ? mountOf(turn.subject) : undefined;
  if (mount) order.set(actorKeyOf(mount), { ...turn, subject: mount });
}

/** By actor key. An actor with several tokens in the combat goes by the first. */
export function turnsIn(combat: Combat.Implementation): Map<string, Turn> {
  const order = new Map<string, Turn>();
  const [{ round }, now] = [combat, actingTurn(combat, combat.turn ?? -1)];
  for (const [index, combatant] of combat.turns.entries()) {
    const subject = subjectOf(combatant);
    const key = subject && actorKeyOf(subject);
    if (!subject || !key || order.has(key)) continue;
    const own = actingTurn(combat, index);
    order.set(key, { combat, subject, round, turn: own > now ? "ahead" : own === now ? "now" : "over" });
  }
  if (isSystem()) for (const turn of Array.from(order.values())) addMount(order, turn);
  return order;
}

/** By actor key. One that is in several combats has one clock: that of its marks, or with none, of the active combat. */
export function turnOrder(): Map<string, Turn> {
  const [first, ...others] = runningCombats().map(turnsIn);
  const order = first ?? new Map<string, Turn>();
  const claim = (turn: Turn): number => (isMarkedIn(turn) ? 2 : Number(turn.combat.active));
  for (const [key, turn] of others.flatMap((each) => [...each])) {
    const rival = order.get(key);
    if (!rival || claim(turn) >= claim(rival)) order.set(key, turn);
  }
  return order;
}

/** A combat binds only the scene that it is on: the same character is free on any other, and off the map. */
export function turnOf(subject: Subject, order = turnOrder()): Turn | undefined {
  const turn = order.get(actorKeyOf(subject));
  if (!turn) return undefined;
  const [here, there] = [subject, turn.subject].map(
    (each) => (each.documentName === "Token" ? each : each.token)?.parent,
  );
  return here === there || (!there && isFoughtOn(turn.combat, here)) ? turn : undefined;
}

/** The combat whose clock it goes by, wherever it is. */
export function combatOf(subject: Subject): Combat.Implementation | undefined {
  return turnOrder().get(actorKeyOf(subject))?.combat;
}

export function turnStateOf({ combat, round, turn }: Turn): TurnState {
  return { fight: `${combat.id} ${activeRuleSet().id}`, round, turn };
}
