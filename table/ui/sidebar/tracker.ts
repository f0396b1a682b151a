import { canvas } from "../../client/canvas.ts";
import type { Combat } from "../../client/documents/combat.ts";
import type { Combatant } from "../../client/documents/combatant.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { addToCombat } from "../board/commands.ts";
import { statusesOf } from "../board/token-art.ts";
import { batched, button, type Child, html, iconButton, refill } from "../dom.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";
import { watch } from "../watch.ts";

const element = html("section", { id: "combat", class: "combat-sidebar" });

const command = (label: string, icon: string, run: () => unknown, make: typeof button = button) =>
  make(label, icon, () => attempt(run), { "data-focus": label });

/** This tracker has no eye of its own, so it follows the token's. */
const isHidden = ({ hidden, token }: Combatant): boolean => hidden || !!token?.hidden;

function drawCombatant(combatant: Combatant, combat: Combat): HTMLElement {
  const token = () => canvas.tokens.get(combatant.tokenId ?? "");
  const active = combat.started && combat.combatant === combatant;
  const effects = statusesOf(combatant).map(({ img, name }) =>
    html("img", { class: "token-effect", src: img, alt: localize(name), "data-tooltip-text": localize(name) }),
  );
  const attributes = {
    class: ["combatant", active && "active", isHidden(combatant) && "hide", combatant.isDefeated && "defeated"]
      .filter(Boolean)
      .join(" "),
    "data-combatant-id": combatant.id,
    "aria-current": active && "true",
    click: () => token()?.control({ releaseOthers: true }),
    dblclick: () => combatant.actor?.isOwner && attempt(() => openSheet(combatant.actor)),
    pointerenter: () => token()?._onHoverIn(),
    pointerleave: () => token()?._onHoverOut(),
  };
  return html(
    "li",
    attributes,
    html("img", { class: "token-image", src: combatant.token?.texture.src ?? "icons/svg/mystery-man.svg", alt: "" }),
    html(
      "div",
      { class: "token-name" },
      html("strong", { class: "name" }, combatant.token?.name ?? combatant.name),
      html("div", { class: "combatant-controls" }, html("div", { class: "token-effects" }, ...effects)),
    ),
    html("div", { class: "token-initiative", "data-tooltip-text": "Initiative" }, String(combatant.initiative ?? "")),
  );
}

async function begin(): Promise<void> {
  if (!game.combat?.combatants.size) await addToCombat(canvas.tokens.placeables.filter(({ actor }) => actor));
  await game.combat?.rollAll();
  await game.combat?.startCombat();
}

async function end(combat: Combat): Promise<void> {
  const content = "<p>End this combat? Wounds and postures stay.</p>";
  if (await DialogV2.confirm({ window: { title: "End combat" }, content })) await combat.delete();
}

function controls(combat: Combat | null | undefined): Child[] {
  if (!combat?.started) return [game.user.isGM && command("Begin combat", "play", begin)];
  if (!game.user.isGM) return [combat.combatant?.isOwner && command("End turn", "check", () => combat.nextTurn())];
  return [
    command("Previous turn", "backward-step", () => combat.previousTurn(), iconButton),
    command("Next turn", "forward-step", () => combat.nextTurn()),
    command("Next round", "forward-fast", () => combat.nextRound(), iconButton),
    command("End combat", "flag", () => end(combat), iconButton),
  ];
}

function draw(): void {
  const { combat } = game;
  const turns = combat?.turns.filter((combatant) => !isHidden(combatant) || combatant.isOwner) ?? [];
  refill(
    element,
    html("h2", {}, combat?.started ? `Round ${combat.round}` : "No combat yet"),
    html("div", { class: "combat-controls" }, ...controls(combat)),
    combat && html("ol", { class: "combat-tracker" }, ...turns.map((combatant) => drawCombatant(combatant, combat))),
    turns.length === 0 &&
      html(
        "p",
        { class: "hint" },
        "Blows can be struck at any time. A combat adds turns and rounds, for every token on the scene.",
      ),
  );
  Hooks.callAll("renderCombatTracker", combatTracker, element, { combat }, {});
}

export const combatTracker = {
  element,
  render: batched(draw),
  get viewed(): Combat | null {
    return game.combat ?? null;
  },
};

export function tracker(): HTMLElement {
  watch(combatTracker.render, ["Combat", "Combatant", "Token", "ActiveEffect"], ["canvasReady"]);
  return element;
}
