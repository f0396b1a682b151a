import { asHtml, translate } from "../../foundry/i18n.ts";
import { Refusal, type Text, text } from "../../rules/engine/text.ts";
import { ACTOR_TYPES } from "../data/sections.ts";
import { isForFooting, readChange } from "./changes.ts";
import { effective } from "./effective.ts";
import { itemOf, sourceName } from "./sources.ts";
import { changesOf, type Effect } from "./versions.ts";

function bearerOf(effect: Effect): Actor.Implementation | undefined {
  const bearer = itemOf(effect)?.parent ?? effect.parent;
  return bearer instanceof Actor && ACTOR_TYPES.some((type) => type === (bearer.type as string)) ? bearer : undefined;
}

/** What is wrong with an effect. Only while it applies to somebody can its result be out of range. */
export function faultsOf(effect: Effect): Text[] {
  const bearer = effect.active && bearerOf(effect);
  const found = bearer ? effective(bearer).faults.filter(({ source }) => source === effect) : [];
  if (found.length > 0) return found.map(({ reason }) => reason);
  return changesOf(effect)
    .filter(isForFooting)
    .flatMap((change) => {
      try {
        readChange(change);
        return [];
      } catch (error) {
        if (error instanceof Refusal) return error.reason;
        throw error;
      }
    });
}

const told = new Set<string>();

/** Says it once in this tab. The sheet goes on showing it. */
export function tellFault(effect: Effect, reason: Text): void {
  const name = (bearerOf(effect) ?? effect.parent)?.name ?? "";
  const args = { effect: { plain: sourceName(effect) }, name: { plain: name }, reason };
  const message = asHtml(translate(text("effects.fault.told", args)));
  if (!game.ready || told.has(message)) return;
  told.add(message);
  ui.notifications.warn(message);
}

export function registerWarnings(): void {
  const check = (effect: Effect, userId: string): void => {
    if (game.user.isGM || userId === game.user.id) for (const reason of faultsOf(effect)) tellFault(effect, reason);
  };
  Hooks.on("createActiveEffect", (effect, _options, userId) => check(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, _options, userId) => check(effect, userId));
}
