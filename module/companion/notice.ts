import { asHtml, reasonOf, translate } from "../foundry/i18n.ts";
import { valueAt } from "../rules/util/paths.ts";
import { text } from "../rules/engine/text.ts";
import { MODULE_ID } from "./adapter.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "footing-companion.unrecognised": string;
  }
}

let isTold = false;

export function registerNotice(): void {
  game.settings.register(MODULE_ID, "unrecognised", { scope: "world", config: false, type: String, default: "" });
}

/** Tells the GM, once for each version of the game system, that its data is not understood. */
export async function noticeUnrecognised(): Promise<void> {
  const { title, version } = game.system;
  const host = `${title} ${version}`;
  if (isTold || !game.user.isGM || game.settings.get(MODULE_ID, "unrecognised") === host) return;
  isTold = true;
  ui.notifications.warn(asHtml(translate(text("companion.unrecognised", { host: { plain: host } }))), {
    permanent: true,
  });
  if (game.user.can("SETTINGS_MODIFY")) await game.settings.set(MODULE_ID, "unrecognised", host);
}

/** Names an adapter that is not used, by its rule set's id. In `init` there are no words or notifications yet. */
export function noticeFault(fate: "refused" | "switchedOff", adapter: unknown, error: unknown): void {
  const id = [valueAt(adapter, "rules.id"), game.system.id].find((each) => typeof each === "string") ?? "";
  const said = text(`companion.adapter.${fate}`, { adapter: { plain: id }, reason: reasonOf(error) });
  const tell = (): void => void ui.notifications.error(asHtml(translate(said)), { permanent: game.user.isGM });
  console.error(error);
  if (game.ready) tell();
  else Hooks.once("ready", tell);
}
