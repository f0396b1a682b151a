import type { Audience } from "../../flow/card/card.ts";
import { RequestQueue } from "../../flow/request/queue.ts";
import type { Ports } from "../../flow/ports.ts";
import { readerOf } from "../board/scene-reader.ts";
import { FoundryDice } from "../chat/rolls.ts";
import { actorAt } from "../actors/subjects.ts";
import { activeRuleSet, footing } from "../package.ts";
import { isOnAsk, rulesById } from "../settings.ts";
import { cards } from "./card-store.ts";
import { write } from "./write.ts";

/** A creature's players are asked if one of them can see the card; for one that has none, the GM is. */
function isAsked(scene: string, token: string, { whisper }: Audience): boolean {
  const actor = actorAt(scene, token);
  if (!actor || !isOnAsk(actor)) return false;
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const answerers = players.length > 0 ? players : game.users.filter((user) => user.isGM);
  return whisper.length === 0 || answerers.some(({ id }) => whisper.includes(id));
}

let lastOrder = 0;

export const ports: Ports = {
  rules: rulesById,
  activeRuleSet: () => activeRuleSet().id,
  weaponFields: (ruleSet) => footing().weaponFields?.(ruleSet),
  reader: readerOf,
  write,
  labelOf: (path) => footing().labelOf?.(path),
  dice: (card) => new FoundryDice({ card }),
  cards,
  isAsked,
  // The clocks of two GMs differ, so a ledger may already hold a later order than the time.
  nextOrder(after = 0) {
    lastOrder = Math.max(lastOrder + 1, after + 1, Date.now());
    return lastOrder;
  },
  report: (error) => console.warn("Footing |", error),
};

export const requestQueue = new RequestQueue(ports);
