import type { GameEvent } from "../../rules/engine/event.ts";
import { actorOf, isHidden, subjectAt } from "./subjects.ts";

/** The item that an event's actor strikes with, for the hooks. A hidden token's is a secret. */
export function usedItem({ scene, actor = "", weapon }: GameEvent): Item.Implementation | undefined {
  const subject = subjectAt(scene, actor);
  return isHidden(subject) ? undefined : actorOf(subject)?.items.get(weapon?.item ?? "");
}
