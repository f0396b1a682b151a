// The house rule's trigger: damage that dnd5e has applied.
import type { TokenDoc } from "../../../foundry/board/source.ts";
import { audienceOf, type Message } from "../../../foundry/chat/messages.ts";
import { houseOf } from "../../../foundry/settings.ts";
import { isPlainObject, valueAt } from "../../../rules/util/paths.ts";
import type { DamageType } from "../../../rules/engine/rule-set.ts";
import { numberAt } from "../../facts.ts";
import { noticeUnrecognised } from "../../notice.ts";
import { MEDIUM } from "../../rules/dnd5e-creature.ts";
import { dnd5eRules as rules } from "../../rules/dnd5e-table.ts";
import { checkAfter, type Damage } from "../../trigger.ts";
import { sizeOf } from "./actors.ts";
import { isFall, itemTypeOf, speakerOf, type Use, useOf } from "./cards.ts";
import { movesByItself } from "./items.ts";
import { isModuleActive } from "./system.ts";

const DAMAGE_TYPES: Record<string, DamageType> = { bludgeoning: "blunt", slashing: "cutting", piercing: "impaling" };

/** The parts that have impact add up, and the largest gives the type. */
export function impactOf(damages: unknown[], { multiplier = 1, only }: Record<string, unknown>): Damage {
  const parts = Object.entries(DAMAGE_TYPES).map(([type, damageType]) => {
    const values = damages.filter((part) => valueAt(part, "type") === type).map((part) => numberAt(part, "value") ?? 0);
    return { damageType, damage: values.reduce((total, value) => total + value, 0) };
  });
  const { damageType } = parts.reduce((largest, part) => (part.damage > largest.damage ? part : largest));
  const damage = parts.reduce((total, part) => total + part.damage, 0) * Number(multiplier);
  return { damageType, damage: only === "healing" ? 0 : Math.trunc(damage) || 0 };
}

export interface Hit {
  impact: Damage;
  /** After resistance, immunity and a damage threshold. */
  amount: number;
  hitPointsLeft: number | undefined;
  use: Use;
  attacker: TokenDoc | undefined;
  card: Message | undefined;
}

/** Some unarmed strikes and natural attacks are features, whose activity tells what they are. */
function isWeaponHit({ use: { item, activity }, card }: Hit): boolean {
  const attack = valueAt(activity, "attack.type.classification");
  return (valueAt(item, "type") ?? itemTypeOf(card)) === "weapon" || attack === "weapon" || attack === "unarmed";
}

export async function checkAfterHit(actor: Actor.Implementation, hit: Hit): Promise<void> {
  const { automatic, anySource, sizeLimit } = houseOf(rules);
  const { impact, amount, hitPointsLeft, use, attacker, card } = hit;
  if (!automatic || !(anySource || isWeaponHit(hit))) return;
  // At no hit points, and after a fall, dnd5e's own rules take over.
  if (amount <= 0 || hitPointsLeft === 0 || isFall(card) || movesByItself(use)) return;
  if ((sizeOf(actor) ?? MEDIUM) - (sizeOf(attacker?.actor) ?? MEDIUM) > Number(sizeLimit)) return;
  await checkAfter(rules, actor, { ...impact, attacker, audience: card && audienceOf(card) });
}

/** The card that is being clicked. Ready Set Roll's and RSReforged's buttons apply damage without naming it. */
let clicked: Message | undefined;

export function watchDamageButtons(card: Message, html: HTMLElement): void {
  const note = ({ target }: Event): void => {
    if (!(target as Element).closest('[data-action="rsr-apply-damage"]')) return;
    clicked = card;
    setTimeout(() => (clicked = undefined));
  };
  html.addEventListener("click", note, { capture: true });
}

/** By the options of one call, which both hooks are given, and then by actor. A preview's entry is never read. */
const calculated = new WeakMap<object, Map<string, Pick<Hit, "impact" | "card">>>();

export function capture(actor: Actor.Implementation, damages: unknown, options: unknown): void {
  const isKnown = Array.isArray(damages) && damages.every((part) => isPlainObject(part) && "value" in part);
  if (!isPlainObject(options) || !isKnown) return;
  const card = [options.originatingMessage, options.origin, clicked].find((each) => each instanceof ChatMessage);
  const byActor = calculated.get(options) ?? new Map();
  calculated.set(options, byActor.set(actor.uuid, { impact: impactOf(damages, options), card }));
}

export async function applied(actor: Actor.Implementation, amount: number, options: unknown): Promise<void> {
  // midi-qol fires this hook itself, also when it takes damage back. Its hits come by a hook of its own.
  if (!houseOf(rules).automatic || valueAt(options, "midi")) return;
  const known = isPlainObject(options) && calculated.get(options)?.get(actor.uuid);
  if (!known) return isModuleActive("midi-qol") ? undefined : noticeUnrecognised();
  const { card } = known;
  // A roll from a journal has no item, and its speaker is whichever token happened to be selected.
  const attacker = card && itemTypeOf(card) ? speakerOf(card) : undefined;
  const hitPointsLeft = numberAt(actor.system, "attributes.hp.value");
  await checkAfterHit(actor, { ...known, amount, hitPointsLeft, use: useOf(card), attacker });
}
