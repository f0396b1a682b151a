import { actionButton, offeredActions } from "./action-button.ts";
import { button, element, fill, icon } from "./dom.ts";
import { perform } from "./perform.ts";
import type { TokenDoc } from "./tokens.ts";

let open: { panel: HTMLElement; token: TokenDoc } | undefined;

function hudButton(action: string, actor: TokenDoc): HTMLElement {
  const { label, icon: symbol, cost, tooltip, refusal } = actionButton({ action, actor });
  // It stays clickable when refused, so that the keyboard too can get at the reason.
  return button(
    { "data-footing-action": action, "data-tooltip-html": tooltip, "aria-disabled": refusal && "true" },
    (event) => void perform({ action, actor, skipDialog: event.shiftKey || !!refusal }),
    icon(symbol),
    element("span", "", label),
    cost && element("span", "footing-soft", cost),
  );
}

function drawButtons(): void {
  if (!open) return;
  const { panel, token } = open;
  fill(
    panel,
    offeredActions(token).map((action) => hudButton(action, token)),
  );
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", (_hud, root, context) => {
    const token = canvas.scene?.tokens.get((context as { _id?: string })._id ?? "");
    root.querySelector(".footing-hud")?.remove();
    open = token?.isOwner ? { panel: element("div", "footing footing-hud"), token } : undefined;
    if (open) root.append(open.panel);
    drawButtons();
  });
  const refresh = (): void => {
    if (open?.panel.isConnected && open.token.object) drawButtons();
  };
  for (const hook of ["footing.applied", "footing.undone", "targetToken"] as const) Hooks.on(hook, refresh);
}
