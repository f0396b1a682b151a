import type { Values } from "../../rules/engine/field.ts";
import { activePresentation } from "../active.ts";
import { save, sectionOf, storedActor } from "../data/stored.ts";
import { effective, effectiveStats } from "../effects/effective.ts";
import { performWithItem } from "../perform-item.ts";
import { EFFECT_CLICKS } from "./effects.ts";
import { joinCombat } from "./join-combat.ts";
import { createItem, deleteItem, toggleEquipped } from "./kit.ts";
import { showInChat } from "./show-item.ts";
import { SKILL_CLICKS } from "./skills.ts";
import { heal, injure, toggleSpine } from "./treatment.ts";

/** `data` is the button's dataset, with the `itemId` of its row. */
export type Click = (actor: Actor.Implementation, data: DOMStringMap, event: PointerEvent) => Promise<void>;

function forGM(click: Click): Click {
  return async (...args) => (game.user.isGM ? click(...args) : undefined);
}

/** What an owner's click does, by `data-action`. */
export const CLICKS: Record<string, Click> = {
  perform: (actor, { perform = "", itemId, inputs = "{}" }, { shiftKey }) =>
    performWithItem({
      action: perform,
      actor,
      item: itemId,
      inputs: JSON.parse(inputs) as Values,
      skipDialog: shiftKey,
    }),
  roll: (actor, { stat = "" }, { shiftKey }) =>
    performWithItem({ action: "check", actor, inputs: { stat }, skipDialog: shiftKey }),
  async command(actor, data, { shiftKey }) {
    const { rules, commands } = activePresentation();
    const stats = structuredClone(effectiveStats(effective(actor), rules.id));
    await save(actor, commands?.[data.command ?? ""]?.(stats, data, shiftKey) ?? {}, `system.${rules.id}.`);
  },
  async dialog(actor, data) {
    const { rules, dialogs } = activePresentation();
    const stats = (): object => sectionOf(storedActor(actor), rules.id);
    await dialogs?.[data.dialog ?? ""]?.(stats, data, (changes) => save(actor, changes, `system.${rules.id}.`));
  },
  joinCombat,
  createItem: (actor, { type = "gear" }) => createItem(actor, type),
  showItem: (actor, { itemId = "" }) => showInChat(actor.items.get(itemId)),
  equipItem: (actor, { itemId = "" }) => toggleEquipped(actor.items.get(itemId)),
  deleteItem: (actor, { itemId = "" }) => deleteItem(actor, itemId),
  ...EFFECT_CLICKS,
  ...SKILL_CLICKS,
  injure: forGM((actor, { leg }) => injure(actor, Number(leg))),
  heal: forGM((actor, { injury = "" }) => heal(actor, injury)),
  toggleSpine: forGM(toggleSpine),
};

/** These build on the stored value, so each waits for the one before: three quick clicks count three times. */
export const COUNTED_CLICKS = [
  "command",
  "step",
  "rateSkill",
  "equipItem",
  "switchEffect",
  "toggleSpine",
  "joinCombat",
];
