// Reading dnd5e, which has no types here, and whose members come and go between its versions.
import { valueAt } from "../../../rules/util/paths.ts";

/** Calls a method of dnd5e's own, if this version has it. */
export function ask(document: unknown, method: string, ...args: unknown[]): unknown {
  const found = valueAt(document, method);
  return typeof found === "function" ? found.apply(document, args) : undefined;
}

/** The entries of an array, a Set or one of Foundry's collections. */
export function listOf(found: unknown): unknown[] {
  return Array.isArray(found) ? found : Array.from((ask(found, "values") as Iterable<unknown> | undefined) ?? []);
}

export function settingOf(key: string): unknown {
  return valueAt(globalThis, `dnd5e.settings.${key}`);
}

/** From version 6 on, dnd5e marks whoever is left in the air as falling, and has a damage card for the landing. */
export function hasOwnFalling(): boolean {
  return !!valueAt(globalThis, "dnd5e.config.falling") && !settingOf("disableFalling");
}

export function isModuleActive(id: string): boolean {
  return !!game.modules.get(id)?.active;
}
