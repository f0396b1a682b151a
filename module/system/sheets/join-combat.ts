// Foundry puts combatants into the tracker from their tokens, so an actor that has none joins from its sheet.
import { actingToken, cannotStandIn } from "../../foundry/actors/subjects.ts";

export function mayJoinCombat(actor: Actor.Implementation): boolean {
  const isTokenless = !actingToken(actor) && !cannotStandIn(actor);
  return isTokenless && !!game.combat && !game.combat.combatants.some((combatant) => combatant.actor === actor);
}

export async function joinCombat(actor: Actor.Implementation): Promise<void> {
  if (mayJoinCombat(actor)) await game.combat?.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
}
