import { findIn } from "../data.ts";
import type { Data, Operation, Source } from "../protocol.ts";
import { ASSISTANT_ROLE, OWNER_LEVEL } from "../seats.ts";
import type { Place, World } from "./world.ts";

/** Throws unless the user may do all of the operation. */
export function checkPermission(world: World, user: Source, operation: Operation, place: Place): void {
  if (Number(user.role) >= ASSISTANT_ROLE) return;
  for (const entry of operation.entries) {
    if (playerMay(world, user._id, operation, place, entry)) continue;
    const { action, documentName } = operation;
    throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${entry._id}]`);
  }
}

function playerMay(world: World, userId: string, operation: Operation, place: Place, entry: Source): boolean {
  const { action } = operation;
  const stored = findIn(place.list, entry._id) ?? entry;
  const owns = (source?: Data): boolean => {
    const ownership = (source?.ownership ?? {}) as Record<string, number>;
    return (ownership[userId] ?? ownership.default ?? 0) >= OWNER_LEVEL;
  };
  const changesOnly = (...keys: string[]): boolean =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));

  if (action === "create" && stored !== entry) return false;
  if (place.synthetic) return owns(place.synthetic.actor);
  switch (operation.documentName) {
    case "ChatMessage":
      return stored.author === userId && (entry.author ?? userId) === userId;
    case "Macro":
      return stored.author === userId || (action === "update" && owns(stored));
    case "User":
      return entry._id === userId && changesOnly("flags", "hotbar", "color", "character");
    case "Token":
      return action === "update" && (owns(world.get("Actor", stored.actorId)) || owns((stored.delta ?? {}) as Data));
    case "Combatant":
      return (
        owns(world.get("Actor", stored.actorId)) &&
        (action === "create" || changesOnly("initiative", "flags", "defeated", "system"))
      );
    case "Combat":
      return changesOnly("round", "turn");
    case "Actor":
      return action === "update" && owns(stored) && !("ownership" in entry);
    default:
      return place.parents.length ? owns(place.parents[0]) : action === "update" && owns(stored);
  }
}
