import { ACTOR_TYPES, ITEM_TYPES } from "../data/sections.ts";
import { FootingActorSheet } from "./actor-sheet.ts";
import { openSheets } from "./frame.ts";
import { FootingItemSheet } from "./item-sheet.ts";
import { registerShownItems } from "./show-item.ts";
import "./frame.css";
import "./stats.css";
import "./vitals.css";
import "./actions.css";
import "./figure.css";
import "./effects.css";
import "./skills.css";
import "./rich-text.css";

/** Any of these can change what an action costs, its chance, or why it is refused. */
const FIGHT_HOOKS = [
  "targetToken",
  "controlToken",
  "canvasReady",
  "updateActor",
  ...["Token", "ActiveEffect", "Item", "Combat", "Combatant", "Setting"].flatMap((name) =>
    ["create", "update", "delete"].map((change) => change + name),
  ),
];
const SETTLE_MS = 40;

let waiting = false;

/** One blow fires many hooks, so they are gathered into one look. */
function followFight(): void {
  if (waiting || openSheets.size === 0) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    for (const sheet of openSheets) sheet.followFight?.();
  }, SETTLE_MS);
}

export function redrawSheets(): void {
  for (const sheet of openSheets) void sheet.render();
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "FOOTING.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "footing", FootingActorSheet, { ...options, types: [...ACTOR_TYPES] });
  DocumentSheetConfig.registerSheet(Item, "footing", FootingItemSheet, { ...options, types: [...ITEM_TYPES] });
  registerShownItems();
  for (const hook of FIGHT_HOOKS) Hooks.on(hook as "canvasReady", followFight);
}
