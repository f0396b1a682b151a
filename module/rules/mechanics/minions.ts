import type { State } from "../engine/creature.ts";
import { toggle } from "../engine/house.ts";
import type { Headline } from "../engine/play.ts";
import { about } from "../engine/text.ts";

/** Each rule set adds how much harm a minion can take. */
export const MINION_RULES = { minions: toggle(true, "wounds") };

export function isMinion({ body }: Pick<State, "body">, house: { minions: boolean }): boolean {
  return body.minion === true && house.minions;
}

export function outOfTheFight(who: string): Headline {
  return { text: about(who, "shared.outOfTheFight"), tone: "bad", rule: "minions" };
}
