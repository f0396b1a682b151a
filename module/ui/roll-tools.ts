// The ways to the dialogs for rolls, rest and first aid, other than the sheet: macros and the token tools.
import { publish } from "../foundry/api.ts";
import { apiFunction, optional, tokenOrActor } from "../foundry/api-arguments.ts";
import { rollFunctions } from "../foundry/api-rolls.ts";
import type { Subject } from "../foundry/actors/creatures.ts";
import { warn } from "../foundry/i18n.ts";
import { askForOpposedRoll, askForRoll } from "./dialogs/call-roll.ts";
import { askForFirstAid, askForRest } from "./dialogs/healing.ts";

const DIALOGS = { askForRoll, askForOpposedRoll, askForRest, askForFirstAid };

const TOOLS = [
  { name: "footingRoll", title: "FOOTING.skills.ask.label", icon: "fa-solid fa-dice", open: askForRoll },
  {
    name: "footingOppose",
    title: "FOOTING.skills.oppose.label",
    icon: "fa-solid fa-scale-unbalanced",
    open: askForOpposedRoll,
  },
  { name: "footingRest", title: "FOOTING.rest.label", icon: "fa-solid fa-bed", open: askForRest },
];

/** Like a click, it shows what the rules turn down. */
const fromMacro = (open: (from?: Subject) => Promise<void>): unknown =>
  apiFunction({ actor: optional(tokenOrActor) }, ({ actor }) => open(actor).catch(warn));

export function registerRollTools(): void {
  publish(rollFunctions);
  publish(Object.fromEntries(Object.entries(DIALOGS).map(([name, open]) => [name, fromMacro(open)])));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !game.user.isGM) return;
    for (const { open, ...tool } of TOOLS) {
      const order = Object.keys(tokens.tools).length + 1;
      tokens.tools[tool.name] = { ...tool, order, button: true, onChange: () => void open().catch(warn) };
    }
  });
}
