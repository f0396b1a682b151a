import { valueAt } from "../../rules/core/paths.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { beforeWriting } from "../election.ts";
import { footing } from "../package.ts";
import { asHtml, say, warn } from "../words.ts";
import { isNewer } from "./newer.ts";
import { pathOf } from "./records.ts";
import { type Entry, upgradeWorld, type World } from "./runner.ts";
import { type Kind, PLAN } from "./steps.ts";

const NAMES_SHOWN = 5;

/** This version would drop the fields that it does not know. A module guards only its own data. */
function mayUpdate(kind: Kind, document: { _source: object }, changes: object): boolean {
  const concernsUs = footing().kind === "system" || valueAt(changes, pathOf(footing(), kind)) !== undefined;
  if (!concernsUs || !isNewer(kind, document)) return true;
  warn(new Refusal(text("upgrade.refused")));
  return false;
}

function tell(key: string, entries: Entry[]): void {
  if (entries.length === 0) return;
  const shown = entries.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const names = [...shown, ...(entries.length > NAMES_SHOWN ? ["…"] : [])].join(", ");
  const message = say(text(key, { count: entries.length, names: { plain: names } }));
  ui.notifications.warn(asHtml(message), { permanent: true });
  console.warn(message, entries);
}

async function upgrade(): Promise<void> {
  const { upgraded, newer, broken } = await upgradeWorld(game as unknown as World, footing(), PLAN);
  if (upgraded > 0) ui.notifications.info(say(text("upgrade.done", { count: upgraded })));
  tell("upgrade.newer", newer);
  tell("upgrade.broken", broken);
}

/** Call in `init`, after the package is defined. */
export function registerUpgrades(): void {
  beforeWriting(upgrade);
  Hooks.on("preUpdateActor", (actor, changes) => mayUpdate("actor", actor, changes));
  Hooks.on("preUpdateItem", (item, changes) => mayUpdate("item", item, changes));
  Hooks.on("preUpdateChatMessage", (message, changes) => mayUpdate("card", message, changes));
}
