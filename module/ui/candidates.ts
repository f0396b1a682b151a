// The creatures that a user can pick from a list, with a map or without one.
import { creatureOf, isToken, type Subject, sceneInPlay } from "../foundry/actors/creatures.ts";
import { subjectOf } from "../foundry/actors/turn-order.ts";
import { surroundingsOf } from "../foundry/board/scene-reader.ts";
import type { TokenDoc } from "../foundry/board/source.ts";
import { visibleToken } from "./tokens.ts";
import { mayKnow } from "../foundry/actors/secrecy.ts";

function combatants(): Subject[] {
  const known = game.combat?.combatants.filter(({ visible }) => visible) ?? [];
  return known.flatMap((combatant) => subjectOf(combatant) ?? []);
}

/** With the canvas off nothing works out what a player sees, so he gets those that he must know of. */
function tokensInSight(from: Subject | undefined): TokenDoc[] {
  const scene = sceneInPlay();
  if (!scene) return [];
  if (canvas.ready) return scene.tokens.filter((token) => !!visibleToken(token) && mayKnow(token));
  const near = from && isToken(from) ? surroundingsOf(scene).neighbours(from.id ?? "") : [];
  const fighting = combatants();
  const isKnown = (token: TokenDoc): boolean =>
    !scene._source.tokenVision || near.includes(token.id ?? "") || fighting.includes(token);
  return scene.tokens.filter((token) => token.isOwner || (mayKnow(token) && isKnown(token)));
}

/** The tokens in sight and the combatants that have none. With no map and no combat, the actors in the sidebar. */
export function candidates(from?: Subject): Subject[] {
  const isCreature = (subject: Subject): boolean => creatureOf(subject) !== undefined;
  const tokens = tokensInSight(from).filter(isCreature);
  const tokenless = combatants().filter((subject) => !isToken(subject));
  const hasMap = from ? isToken(from) : tokens.length > 0;
  const placed = sceneInPlay()?.tokens.map(({ actorId }) => actorId) ?? [];
  const actors =
    hasMap || tokenless.length > 1
      ? tokenless
      : game.actors.filter(({ id, visible }) => visible && !placed.includes(id));
  return [...tokens, ...new Set([...tokenless, ...actors].filter((actor) => isCreature(actor) && mayKnow(actor)))];
}

/** With the distance of each, where both are on the map. */
export function nearestFirst(from: Subject | undefined, all: Subject[]): { subject: Subject; metres?: number }[] {
  const around = from && isToken(from) && from.parent ? surroundingsOf(from.parent) : undefined;
  return all
    .map((subject) => {
      const distance = isToken(subject) ? around?.distance(from?.id ?? "", subject.id ?? "") : undefined;
      return { subject, metres: distance?.metres };
    })
    .toSorted((a, b) => (a.metres ?? 0) - (b.metres ?? 0));
}
