// Rules that add a roll or harm to version 0.1.0 start off in a world that was played with it.
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { type Text, text } from "../../rules/engine/text.ts";
import { post } from "../chat/post.ts";
import { gmIds } from "../compat.ts";
import { flagsOf } from "../flags.ts";
import { asHtml, translate } from "../i18n.ts";
import { footing, ruleSetText } from "../package.ts";

/** A fixed id, so that a GM who is cut off before the setting is stored is not told twice. */
const NEWS_ID = "footingNewRules1";

/** The package's id is known only at run time, so the setting is typed here. */
function settings(): {
  register(namespace: string, key: "upgraded", config: object): void;
  get(namespace: string, key: "upgraded"): boolean;
  set(namespace: string, key: "upgraded", value: boolean): Promise<unknown>;
} {
  return game.settings as never;
}

export function registerAddedRules(): void {
  settings().register(footing().id, "upgraded", { scope: "world", config: false, type: Boolean, default: false });
}

/**
 * Version 0.1.0 left `writer` on its GM's user. In a new world it is always written together with `newWorld`, so
 * every client can tell the two apart at any moment. The setting outlasts that user.
 */
export function isUpgradedWorld(): boolean {
  const playedBefore = (user: User.Implementation): boolean => {
    const { writer, newWorld } = flagsOf<{ writer: string; newWorld: boolean }>(user);
    return user.isGM && writer !== undefined && !newWorld;
  };
  return settings().get(footing().id, "upgraded") || game.users.some(playedBefore);
}

const tagged = (tag: string, words: Text): string => `<${tag}>${asHtml(translate(words))}</${tag}>`;

function listOf(ruleSet: RuleSet): string {
  const { house } = ruleSet;
  const items = Object.keys(house).flatMap((key) =>
    house[key]?.added ? tagged("li", ruleSetText(ruleSet, `house.${key}`)) : [],
  );
  return items.length > 0 ? `<p>${tagged("strong", ruleSetText(ruleSet, "name"))}</p><ul>${items.join("")}</ul>` : "";
}

/** An assistant GM who may not change the settings could not switch them on, and leaves this to one who may. */
export async function announceAddedRules(): Promise<void> {
  const { id, ruleSets, activeRuleSet } = footing();
  if (settings().get(id, "upgraded") || !isUpgradedWorld() || !game.user.can("SETTINGS_MODIFY")) return;
  const lists = [...new Set([activeRuleSet(), ...ruleSets])].map(listOf).join("");
  if (lists && !game.messages.has(NEWS_ID)) {
    const where = text("upgrade.switchOn", { button: text("ui.house.open") });
    const content = `${tagged("p", text("upgrade.added"))}${lists}${tagged("p", where)}`;
    await post({ id: NEWS_ID, content, audience: { whisper: gmIds(), blind: false }, flags: {} });
  }
  await settings().set(id, "upgraded", true);
}
