import { loadRuleSet, whenLoaded } from "../foundry/rule-sets.ts";
import { warn } from "../foundry/words.ts";
import type { Presentation, Registration } from "./presentation.ts";
import { REGISTRATIONS } from "./rule-sets.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "footing.ruleSet": string;
  }
}

const [DEFAULT_RULE_SET = ""] = Object.keys(REGISTRATIONS);

/** The rule sets whose scripts have loaded. */
export const presentations = new Map<string, Presentation>();

export async function loadPresentation(id: string): Promise<void> {
  const script = await REGISTRATIONS[id]?.load();
  if (script) presentations.set(id, script.presentation);
}

export function activeRegistration(): Registration {
  const active = REGISTRATIONS[game.settings.get("footing", "ruleSet")] ?? REGISTRATIONS[DEFAULT_RULE_SET];
  if (!active) throw new Error("Footing has no rule set.");
  return active;
}

/** Refuses until `loadRuleSet` has resolved. */
export function activePresentation(): Presentation {
  return whenLoaded(presentations.get(activeRegistration().outline.id));
}

function redrawBars(): void {
  for (const actor of game.actors) actor.reset();
  for (const scene of game.scenes) {
    for (const token of scene.tokens) {
      if (!token.actorLink) token.actor?.reset();
      token.object?.renderFlags.set({ refreshBars: true });
    }
  }
}

export function registerRuleSetSetting(redrawSheets: () => void): void {
  game.settings.register("footing", "ruleSet", {
    name: "FOOTING.sheet.ruleSet.name",
    hint: "FOOTING.sheet.ruleSet.hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(Object.keys(REGISTRATIONS).map((id) => [id, `FOOTING.${id}.name`])),
    default: DEFAULT_RULE_SET,
    onChange: () => {
      loadRuleSet().catch(warn);
      redrawBars();
      redrawSheets();
      void ui.combat?.render();
    },
  });
  Hooks.once("setup", () => void loadRuleSet().catch(warn));
}
