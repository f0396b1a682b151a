import { onBecomeWriter } from "../../foundry/writer/election.ts";
import { warn } from "../../foundry/i18n.ts";
import { registerTour } from "./tour.ts";
import { Welcome } from "./welcome.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "footing.welcomed": boolean;
  }
}

/** An assistant GM may not be allowed to change the settings, and leaves the welcome to one who is. */
async function welcomeOnce(): Promise<void> {
  if (game.settings.get("footing", "welcomed") || !game.user.can("SETTINGS_MODIFY")) return;
  await new Welcome().render({ force: true });
  await game.settings.set("footing", "welcomed", true);
}

/** Call in `init`: the first run and the tour. */
export function registerSetup(): void {
  game.settings.register("footing", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu("footing", "welcome", {
    name: "FOOTING.setup.menu.name",
    label: "FOOTING.setup.menu.label",
    hint: "FOOTING.setup.menu.hint",
    icon: "fa-solid fa-person-falling",
    type: Welcome,
    restricted: true,
  });
  Hooks.once("ready", () => void registerTour().catch(warn));
  onBecomeWriter(welcomeOnce);
}
