import type { Presentation } from "./presentation.ts";
import { PRESENTATIONS } from "./rule-sets.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "footing.ruleSet": string;
  }
}

const [DEFAULT_RULE_SET = ""] = Object.keys(PRESENTATIONS);

export function activePresentation(): Presentation {
  const active = PRESENTATIONS[game.settings.get("footing", "ruleSet")] ?? PRESENTATIONS[DEFAULT_RULE_SET];
  if (!active) throw new Error("Footing has no rule set.");
  return active;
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

export function registerRuleSetSetting(onChange: () => void): void {
  game.settings.register("footing", "ruleSet", {
    name: "FOOTING.sheet.ruleSet.name",
    hint: "FOOTING.sheet.ruleSet.hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(Object.keys(PRESENTATIONS).map((id) => [id, `FOOTING.${id}.name`])),
    default: DEFAULT_RULE_SET,
    onChange: () => {
      redrawBars();
      onChange();
      void ui.combat?.render();
    },
  });
  // The house rules say whether wounds add up, and so what a health bar shows.
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === "footing.house") redrawBars();
    });
}
