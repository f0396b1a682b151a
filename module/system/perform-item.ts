import { activeRuleSet } from "../foundry/package.ts";
import { translate, warn } from "../foundry/i18n.ts";
import type { Weapon } from "../rules/core/creature.ts";
import type { Values } from "../rules/core/field.ts";
import { Refusal, text } from "../rules/core/text.ts";
import { perform } from "../ui/perform.ts";
import { weaponOf } from "./weapons.ts";

export interface ItemRequest {
  action: string;
  actor: Actor.Implementation | TokenDocument.Implementation;
  /** A weapon that the actor carries, or its id. Without one, an attack is unarmed. */
  item?: Item.Implementation | string;
  inputs?: Values;
  skipDialog?: boolean;
}

export function weaponFor({ action, actor, item }: ItemRequest): Weapon | undefined {
  const ruleSet = activeRuleSet();
  if (!item) {
    const { unarmed } = ruleSet;
    return unarmed && ruleSet.actions[action]?.usesWeapon
      ? { ...unarmed, name: translate(text(unarmed.name)) }
      : undefined;
  }
  const carrier = actor instanceof Actor ? actor : actor.actor;
  const found = typeof item === "string" ? carrier?.items.get(item) : item;
  if ((found?.type as string) !== "weapon" || !found) throw new Refusal(text("sheet.refusal.noWeapon"));
  return weaponOf(found, ruleSet);
}

/** What a click on a sheet does, and `game.footing.perform`. A macro names the actor by its uuid. */
export async function performWithItem(
  request: Omit<ItemRequest, "actor"> & { actor: ItemRequest["actor"] | string },
): Promise<void> {
  try {
    const { action, item, inputs, skipDialog } = request;
    const actor: unknown =
      typeof request.actor === "string" ? await fromUuid(request.actor).catch(() => null) : request.actor;
    if (!actor && request.actor) throw new Refusal(text("sheet.refusal.actorGone"));
    if (!(actor instanceof Actor || actor instanceof TokenDocument)) throw new Refusal(text("refusal.noActor"));
    await perform({ action, actor, weapon: weaponFor({ action, actor, item }), inputs, skipDialog });
  } catch (error) {
    warn(error);
  }
}
