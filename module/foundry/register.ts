import { registerApi } from "./api.ts";
import { registerBoard } from "./board/register.ts";
import { registerManualEdits } from "./actors/manual-edits.ts";
import { registerNamesakes } from "./actors/namesakes.ts";
import { registerOpenCards } from "./chat/open-cards.ts";
import { registerCardHooks, registerFootingChecks } from "./hooks.ts";
import { registerFormatGuard } from "./migration/guard.ts";
import { isSystem } from "./package.ts";
import { registerSettings } from "./settings.ts";
import { registerStatuses } from "./actors/statuses.ts";
import { registerWriter } from "./writer/register.ts";
import { registerMountTurns } from "./writer/mount-turns.ts";

/** Call in `init`, after `definePackage`. */
export function registerFooting(): void {
  registerSettings();
  // A game system may replace the list of statuses as late as `i18nInit`, so a module adds its own after that.
  if (isSystem()) registerStatuses();
  else Hooks.once("setup", registerStatuses);
  registerFootingChecks();
  registerFormatGuard();
  registerOpenCards();
  registerWriter();
  registerMountTurns();
  registerCardHooks();
  registerBoard();
  registerManualEdits();
  registerNamesakes();
  registerApi();
}
