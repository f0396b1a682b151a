import { isV14 } from "../../foundry/compat.ts";
import { type StoredItem, storedItem } from "../data/stored.ts";
import { registerExpiry } from "./expiry.ts";
import { followEffects } from "./follow.ts";
import { itemOf } from "./sources.ts";
import { registerWarnings } from "./warnings.ts";

class FootingEffect extends ActiveEffect {
  /** An item that cannot be stowed, having no `equipped`, always works. */
  override get isSuppressed(): boolean {
    const item = itemOf(this);
    const { equipped, quantity }: Partial<StoredItem> = item ? storedItem(item) : {};
    return super.isSuppressed || equipped === false || quantity === 0;
  }
}

export function registerEffects(): void {
  CONFIG.ActiveEffect.documentClass = FootingEffect as unknown as typeof ActiveEffect;
  registerWarnings();
  followEffects();
  if (isV14()) return;
  // An item's effects stay on the item, and are not copied to whoever takes it.
  CONFIG.ActiveEffect.legacyTransferral = false;
  registerExpiry();
}
