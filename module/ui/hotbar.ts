import { warn } from "../foundry/i18n.ts";

export interface ActionDrag {
  type: "footing.action";
  action: string;
  actorUuid: string;
  itemId?: string;
  name: string;
  img?: string;
}

async function placeMacro({ action, actorUuid, itemId, name, img }: ActionDrag, slot: number): Promise<void> {
  const command = `game.footing.perform(${JSON.stringify({ action, actor: actorUuid, item: itemId })});`;
  const macro =
    game.macros.find((macro) => macro.command === command && macro.isOwner) ??
    (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const drag = data as unknown as ActionDrag;
    if (drag.type !== "footing.action") return true;
    placeMacro(drag, Number(slot)).catch(warn);
    return false;
  });
}
