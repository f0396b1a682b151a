import { creatureOf, isToken, Lookups, type Subject } from "../foundry/actors/creatures.ts";
import { actorOf, subjectAt } from "../foundry/actors/subjects.ts";
import { distinctName, numberOf } from "../foundry/actors/namesakes.ts";
import { subjectOf } from "../foundry/actors/turn-order.ts";
import { mayKnow } from "../foundry/actors/secrecy.ts";
import { activeRuleSet } from "../foundry/package.ts";
import { houseOf } from "../foundry/settings.ts";
import { translate } from "../foundry/i18n.ts";
import { type Creature, has } from "../rules/engine/creature.ts";
import { type Text, text } from "../rules/engine/text.ts";
import { allWaits, isMine, namesOf, type Wait } from "./card/awaited.ts";
import { bringIntoView } from "./card/in-view.ts";
import { button, element, icon, translateUi, uiText } from "./dom.ts";
import { sharedTurnRow } from "./shared-turn.ts";
import { knowsNumbers } from "./tokens.ts";

/** The sidebar's tracker and its pop-out, as they were last drawn. */
const trackers = new Map<{ viewed: Combat.Implementation | null }, HTMLElement>();
let isRefreshDue = false;

function awaitedButton(wait: Wait): HTMLElement {
  const show = (event: MouseEvent): void => {
    // A click on the row would also select the token and pan to it.
    event.stopPropagation();
    bringIntoView(wait.message);
  };
  const label = translateUi(isMine(wait) ? "awaited.you" : "awaited.players", { players: namesOf(wait.players) });
  const attributes = { class: "footing-awaited", "data-tooltip-text": translateUi("awaited.show") };
  return button(attributes, show, icon("hourglass-half"), label);
}

/** How it stands if not upright, and whom it is closed with. The status icons of the row say that only to the practised. */
function states(creature: Creature, subject: Subject, lookups: Lookups): Text[] {
  const { id, posture } = creature;
  const { lockedWith } = activeRuleSet();
  const partners = (lockedWith?.(creature) ?? []).flatMap((other) => {
    const partner = subjectAt((isToken(subject) && subject.parent?.id) || "", other);
    const holder = partner && mayKnow(partner) && creatureOf(partner, activeRuleSet(), lookups);
    return holder && lockedWith?.(holder).includes(id) ? { plain: distinctName(partner) } : [];
  });
  return [
    ...(posture === "standing" ? [] : [uiText(`tracker.${posture}`)]),
    ...(partners.length > 0 ? [uiText("tracker.closed", { names: { list: partners } })] : []),
  ];
}

function badges(subject: Subject, lookups: Lookups, waits: Wait[]): HTMLElement | undefined {
  const ruleSet = activeRuleSet();
  const creature = creatureOf(subject, ruleSet, lookups);
  const wait = waits.find(({ scene, who }) => subjectAt(scene, who ?? "") === subject);
  if (!creature) return undefined;
  const isAlive = !has(creature, "dead");
  const number = numberOf(subject);
  const points = isAlive && knowsNumbers(actorOf(subject)) && ruleSet.trackerText?.(creature, houseOf(ruleSet));
  return element(
    "div",
    "footing footing-tracker",
    number !== undefined && element("strong", "", translate(text("horde.number", { number }))),
    points && element("span", "", translate(points)),
    isAlive && states(creature, subject, lookups).map((state) => element("span", "footing-state", translate(state))),
    wait && awaitedButton(wait),
  );
}

function refresh(): void {
  isRefreshDue = false;
  const lookups = new Lookups();
  const waits = allWaits().filter((wait) => game.user.isGM || isMine(wait));
  for (const [tracker, root] of trackers) {
    for (const row of root.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      for (const old of row.querySelectorAll(".footing-tracker, .footing-shared-turn")) old.remove();
      const combatant = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "");
      const subject = combatant && subjectOf(combatant);
      if (!tracker.viewed || !subject) continue;
      const added = [badges(subject, lookups, waits), sharedTurnRow(tracker.viewed, combatant)];
      (row.querySelector(".token-name") ?? row).append(...added.flatMap((each) => each ?? []));
    }
  }
}

let beganOnButton = false;

/** The second half of a double click on a button would open the row's sheet, or press what has taken its place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) beganOnButton = !!(event.target as Element).closest(".footing button");
  else if (beganOnButton) event.stopPropagation();
}

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, root) => {
    trackers.set(tracker, root);
    for (const type of ["click", "dblclick"] as const)
      root.addEventListener(type, ignoreSecondClick, { capture: true });
    refresh();
  });
  // Foundry does not draw the tracker again for a change of points, statuses or cards. One blow brings many such changes.
  const refreshSoon = (): void => {
    if (!isRefreshDue && trackers.size > 0) setTimeout(refresh, 50);
    isRefreshDue = trackers.size > 0;
  };
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect"] as const) Hooks.on(hook, refreshSoon);
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}ChatMessage`, refreshSoon);
  Hooks.on("userConnected", refreshSoon);
}
