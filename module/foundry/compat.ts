// Everything in which v13 and v14 differ, apart from the board.
import type { Audience } from "../flow/card/card.ts";

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The part of an update that deletes one key of an object, named alone or by its path. */
export function removal(path: string): Record<string, unknown> {
  return isV14() ? { [path]: Reflect.get(globalThis, "_del") } : { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** The id of the level in view. Only v14 has levels. */
export function viewedLevel(): string | undefined {
  return isV14() ? (canvas as { level?: { id: string } | null }).level?.id : undefined;
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Who sees what this user rolls now. */
export function chosenAudience(): Audience {
  const settings = game.settings as unknown as { get(namespace: string, key: string): string };
  const mode = settings.get("core", isV14() ? "messageMode" : "rollMode").replace(/roll$/, "");
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode === "gm") return { whisper: [...new Set([...gmIds(), game.user.id])], blind: false };
  return mode === "blind" ? { whisper: gmIds(), blind: true } : { whisper: [], blind: false };
}

export interface StatusEntry {
  id: string;
  _id: string;
  name: string;
  img: string;
}

/** The list is an array on v13 and keyed by id on v14. An entry that is there already is left alone. */
export function addStatus(entry: StatusEntry): void {
  const statuses = CONFIG.statusEffects;
  if (Object.values(statuses).some(({ id }) => id === entry.id)) return;
  if (isV14() || !Array.isArray(statuses)) Reflect.set(statuses, entry.id, entry);
  else statuses.push(entry);
}
