// Whom an event's ids stand for. A creature is a token of the event's scene, or an actor that is on no map.
import { type Text, text } from "../../rules/engine/text.ts";
import type { TokenDoc } from "../board/source.ts";
import { isToken, type Subject, sceneInPlay, tokenOf } from "./creatures.ts";
import { NO_MAP, type Sender } from "../../flow/ports.ts";

type SceneIfAny = Scene.Implementation | null | undefined;

export function stillExists(scene: string): boolean {
  return scene === NO_MAP || game.scenes.has(scene);
}

export function subjectAt(scene: string, id: string): Subject | undefined {
  return game.scenes.get(scene)?.tokens.get(id) ?? game.actors.get(id);
}

export function actorOf(subject: Subject | null | undefined): Actor.Implementation | undefined {
  return (subject && isToken(subject) ? subject.actor : subject) ?? undefined;
}

export function sceneIdOf(subject: Subject): string {
  return (isToken(subject) ? subject.parent?.id : undefined) ?? NO_MAP;
}

/** An actor goes by the name that its token would have, which is the one that players may know. */
export function nameOf(subject: Subject): string {
  return (isToken(subject) ? undefined : subject.prototypeToken.name) || subject.name;
}

function tokensOn(scene: SceneIfAny, actor: Actor.Implementation): TokenDoc[] {
  // An import keeps its id, which it then shares with the compendium's actor.
  return actor.pack ? [] : (scene?.tokens.filter((token) => token.actorId === actor.id) ?? []);
}

/** The token that an actor acts through: the selected one, or the only one on the scene. */
export function actingToken(subject: Subject, scene: SceneIfAny = sceneInPlay()): TokenDoc | undefined {
  if (isToken(subject)) return subject;
  if (subject.token) return subject.token;
  const placed = tokensOn(scene, subject);
  const selected = canvas.tokens?.controlled.map((token) => token.document).find((token) => placed.includes(token));
  return (
    placed.find((token) => token === tokenOf(subject)) ?? selected ?? (placed.length === 1 ? placed[0] : undefined)
  );
}

/** Why an actor that has no acting token cannot take part without one either. */
export function cannotStandIn(actor: Actor.Implementation, scene: SceneIfAny = sceneInPlay()): Text | undefined {
  const name = { plain: actor.name };
  if (actor.pack) return text("check.inCompendium", { name });
  return tokensOn(scene, actor).length > 0 ? text("refusal.noToken", { name }) : undefined;
}

export function actorAt(scene: string, id: string): Actor.Implementation | undefined {
  return actorOf(subjectAt(scene, id));
}

export function senderOf(user: User.Implementation): Sender {
  return { isGM: user.isGM, owns: (scene, token) => actorAt(scene, token)?.testUserPermission(user, "OWNER") ?? false };
}
