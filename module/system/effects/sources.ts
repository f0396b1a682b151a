import { valueAt } from "../../rules/util/paths.ts";
import type { Effect } from "./versions.ts";

export function itemOf({ parent }: Effect): Item.Implementation | undefined {
  return parent instanceof Item ? parent : undefined;
}

export function bearerOf(effect: Effect): Actor.Implementation | undefined {
  const bearer = itemOf(effect)?.parent ?? effect.parent;
  return bearer instanceof Actor && !bearer.pack ? bearer : undefined;
}

/** An item's bonus goes by the item's name. An effect that was given a name of its own shows both. */
export function sourceName(effect: Effect): string {
  const item = itemOf(effect);
  if (!item) return effect.name;
  const isNamed = effect.name !== item.name && !valueAt(effect.flags, "footing.unnamed");
  return isNamed ? `${item.name}: ${effect.name}` : item.name;
}

export function isMarkedSecret(effect: Effect): boolean {
  return valueAt(effect.flags, "footing.secret") === true;
}

/** The GM has said so, or it comes from a hidden token. */
export function isSecret(effect: Effect): boolean {
  const [, scene = "", token = ""] = /^Scene\.(\w+)\.Token\.(\w+)/.exec(effect.origin ?? "") ?? [];
  const origin = token ? game.scenes.get(scene)?.tokens.get(token) : undefined;
  return isMarkedSecret(effect) || !!origin?.hidden;
}
