import { footing } from "../package.ts";
import { type Subject, sceneInPlay } from "./creatures.ts";
import { actingToken, actorOf } from "./subjects.ts";

/** Of several tokens, any stands for a linked actor. */
function presence(actor: Actor.Implementation): Subject {
  return actingToken(actor) ?? sceneInPlay()?.tokens.find(({ actorId }) => actorId === actor.id) ?? actor;
}

/** The player characters that a player owns; in a world where none is owned, all of them. */
export function party(): Subject[] {
  const characters = game.actors.filter((actor) => footing().isPlayerCharacter(actor));
  const played = characters.filter((actor) =>
    game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OWNER")),
  );
  return (played.length > 0 ? played : characters).map(presence);
}

/** Linked tokens share their wounds, so only the first of them is kept. */
export function onePerActor(subjects: Subject[]): Subject[] {
  const keys = subjects.map((subject) => actorOf(subject)?.uuid);
  return subjects.filter((_, index) => keys.indexOf(keys[index]) === index);
}
