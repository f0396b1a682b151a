import type { TokenDoc } from "../foundry/board/source.ts";
import { creatureOf, Lookups } from "../foundry/actors/creatures.ts";
import { activeRuleSet } from "../foundry/package.ts";
import { houseOf } from "../foundry/settings.ts";
import { translate } from "../foundry/i18n.ts";
import { has } from "../rules/core/creature.ts";
import { text } from "../rules/core/text.ts";
import { element, icon } from "./dom.ts";
import { knowsNumbers } from "./tokens.ts";

/** The sidebar's tracker and its pop-out, as they were last drawn. */
const trackers = new Map<{ viewed: Combat.Implementation | null }, HTMLElement>();
let isRefreshDue = false;

function badges(token: TokenDoc, lookups: Lookups): HTMLElement | undefined {
  const ruleSet = activeRuleSet();
  const creature = creatureOf(token, ruleSet, lookups);
  if (!creature || has(creature, "dead")) return undefined;
  const { posture } = creature;
  const points = knowsNumbers(token.actor) && ruleSet.trackerText?.(creature, houseOf(ruleSet));
  const symbol = posture === "prone" ? "person-falling" : "person-praying";
  return element(
    "div",
    "footing footing-tracker",
    points && element("span", "", translate(points)),
    posture !== "standing" && element("b", "", icon(symbol), ` ${translate(text(`posture.${posture}`))}`),
  );
}

function refresh(): void {
  isRefreshDue = false;
  const lookups = new Lookups();
  for (const [tracker, root] of trackers) {
    for (const row of root.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      row.querySelector(".footing-tracker")?.remove();
      const token = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.token;
      const added = token && badges(token, lookups);
      if (added) (row.querySelector(".token-name") ?? row).append(added);
    }
  }
}

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, root) => {
    trackers.set(tracker, root);
    refresh();
  });
  // Foundry does not draw the tracker again for a change of points or statuses. One blow brings many such changes.
  const refreshSoon = (): void => {
    if (!isRefreshDue && trackers.size > 0) setTimeout(refresh, 50);
    isRefreshDue = trackers.size > 0;
  };
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect"] as const) Hooks.on(hook, refreshSoon);
}
