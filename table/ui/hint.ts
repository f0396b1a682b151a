import { canvas } from "../client/canvas.ts";
import { game } from "../client/game.ts";
import { type Child, html, icon, iconButton, refill } from "./dom.ts";
import { watch } from "./watch.ts";

const KEY = "table.hintDismissed";
const element = html("section", { id: "hint", "aria-label": "First steps" });
const notice = html("p", { id: "no-gm", role: "status" });

export function showHint(): void {
  localStorage.removeItem(KEY);
  element.hidden = false;
}

function dismiss(): void {
  localStorage.setItem(KEY, "yes");
  element.hidden = true;
}

const step = (title: string, ...how: Child[]) => html("li", {}, html("strong", {}, title), html("span", {}, ...how));

function draw(): void {
  const { isGM, character } = game.user;
  const isHere = (name: string) => canvas.scene?.tokens.some((token) => token.name === name);
  const attacker = isGM ? (isHere("Troll") ? "the Troll" : "the attacker") : (character?.name ?? "your character");
  const aim = isGM ? ["Point at it and click ", icon("crosshairs"), " or press T."] : ["Click its token."];
  const fromSheet = [
    step(`Open ${attacker}`, "Double-click the token."),
    step("Click a weapon", "If it misses, click it again."),
  ];
  // A stand-in for another game system has no sheets.
  const fromHotbar = [
    step("Select the attacker", "Click its token."),
    step("Click a macro", "They are on the hotbar, below."),
  ];
  const steps = [
    step(isHere("Skeleton") ? "Target a skeleton" : "Target a foe", ...aim),
    ...(game.system.id === "footing" ? fromSheet : fromHotbar),
  ];
  refill(element, html("ol", {}, ...steps), iconButton("Dismiss the first steps", "xmark", dismiss));
}

export function hint(): HTMLElement[] {
  watch(draw, [], ["canvasReady"]);
  element.hidden = localStorage.getItem(KEY) !== null;
  notice.append(
    "No GM is at the table, so blows wait. ",
    html("a", { href: "?seat=gm", target: "_blank" }, "Open the GM's seat in another tab."),
  );
  watch(() => (notice.hidden = Boolean(game.users.activeGM)), [], ["userConnected"]);
  return [element, notice];
}
