// A rule set's script loads only where it is needed. What can wait for it does; what draws is drawn again when it comes.
import type { RuleSet } from "../rules/core/rule-set.ts";
import { Refusal, text } from "../rules/core/text.ts";
import { onDemand } from "./on-demand.ts";
import { footing } from "./package.ts";

const loading = new Map<string, Promise<void>>();

/** Whether there is nothing left to load for this rule set, or without an id for the world's. */
export function isLoaded(id: string = footing().activeOutline().id): boolean {
  return footing().ruleSet(id) !== undefined || !footing().outlines.some((outline) => outline.id === id);
}

async function fetchRuleSet(id: string): Promise<void> {
  await onDemand(async () => footing().load?.(id)).finally(() => loading.delete(id));
  Hooks.callAll("footing.ruleSetLoaded", id);
}

export async function loadRuleSet(id?: string): Promise<void> {
  // The world's rule set may be switched while one is on its way.
  while (!isLoaded(id)) {
    const wanted = id ?? footing().activeOutline().id;
    if (!loading.has(wanted)) loading.set(wanted, fetchRuleSet(wanted));
    await loading.get(wanted);
  }
}

export function whenLoaded<Part>(part: Part | undefined): Part {
  if (!part) throw new Refusal(text("refusal.stillLoading"));
  return part;
}

/** Refuses until `loadRuleSet` has resolved. */
export function activeRuleSet(): RuleSet {
  return whenLoaded(footing().ruleSet(footing().activeOutline().id));
}
