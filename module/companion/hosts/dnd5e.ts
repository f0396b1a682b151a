// dnd5e, as of 5.3.3.
import type { TokenDoc } from "../../foundry/board/source.ts";
import { mountOf, riderOf } from "../../foundry/board/mounts.ts";
import { audienceOf } from "../../foundry/chat/messages.ts";
import { activeRuleSet } from "../../foundry/package.ts";
import { houseOf } from "../../foundry/settings.ts";
import { warn } from "../../foundry/i18n.ts";
import type { Size } from "../../rules/core/creature.ts";
import { isPlainObject, valueAt } from "../../rules/core/paths.ts";
import type { DamageType } from "../../rules/core/rule-set.ts";
import { type Terms, withoutZeros } from "../../rules/core/text.ts";
import type { Adapter } from "../adapter.ts";
import { numberAt } from "../facts.ts";
import { noticeUnrecognised } from "../notice.ts";
import { dnd5eRules as rules } from "../rules/dnd5e-table.ts";
import type { FootingRoll } from "../rules/impact-table.ts";
import { checkAfter, type Damage } from "../trigger.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preCalculateDamage": (actor: Actor.Implementation, damages: unknown, options: unknown) => void;
      "dnd5e.applyDamage": (actor: Actor.Implementation, amount: number, options: unknown) => void;
      "dnd5e.determineOccupiedGridSpaceBlocking": typeof sparePartner;
      "dnd5e.determineOccupiedGridSpaceDifficult": typeof sparePartner;
    }
  }
}

type Options = Record<string, unknown>;

const DAMAGE_TYPES: Record<string, DamageType> = { bludgeoning: "blunt", slashing: "cutting", piercing: "impaling" };
const SIZES: Record<string, Size> = {
  tiny: "small",
  sm: "small",
  med: "human",
  lg: "large",
  huge: "huge",
  grg: "huge",
};

/** Calls a method of dnd5e's own, if this version has it. */
function ask(document: object | undefined, method: string, ...args: unknown[]): unknown {
  const found = valueAt(document, method);
  return typeof found === "function" ? found.apply(document, args) : undefined;
}

/** It is in no skill's total: dnd5e adds it to each d20 roll, under the 2024 rules. */
function exhaustionOf(actor: Actor.Implementation): number {
  const rollData = {};
  ask(actor, "addRollExhaustion", [], rollData);
  return numberAt(rollData, "exhaustion") ?? 0;
}

function read(actor: Actor.Implementation): ReturnType<Adapter["read"]> {
  const { system } = actor;
  const [athletics, acrobatics] = ["ath", "acr"].map((skill) => numberAt(system, `skills.${skill}.total`));
  if (athletics === undefined || acrobatics === undefined) return undefined;
  const skill: Terms = acrobatics > athletics ? { acrobatics } : { athletics };
  const terms = { ...skill, ...withoutZeros({ exhaustion: exhaustionOf(actor) }) };
  const stats: FootingRoll = { count: 1, faces: 20, terms };
  const size = SIZES[String(valueAt(system, "traits.size"))];
  const immunities = valueAt(system, "traits.ci.value");
  return { stats, body: { ...(size && { size }), immune: immunities instanceof Set && immunities.has("prone") } };
}

/** The parts that have impact add up, and the largest gives the type. */
function impactOf(damages: unknown[], { multiplier = 1, only }: Options): Damage {
  const parts = Object.entries(DAMAGE_TYPES).map(([type, damageType]) => {
    const values = damages.filter((part) => valueAt(part, "type") === type).map((part) => numberAt(part, "value") ?? 0);
    return { damageType, damage: values.reduce((total, value) => total + value, 0) };
  });
  const { damageType } = parts.reduce((largest, part) => (part.damage > largest.damage ? part : largest));
  const damage = parts.reduce((total, part) => total + part.damage, 0) * Number(multiplier);
  return { damageType, damage: only === "healing" ? 0 : Math.trunc(damage) || 0 };
}

function attackerOf({ speaker }: ChatMessage.Implementation): TokenDoc | undefined {
  const tokens = (game.scenes.get(speaker.scene ?? "") ?? canvas.scene)?.tokens;
  if (speaker.token) return tokens?.get(speaker.token);
  const own = tokens?.filter(({ actorId }) => !!actorId && actorId === speaker.actor) ?? [];
  return own.length === 1 ? own[0] : undefined;
}

/** Some unarmed strikes and natural attacks are features, whose activity tells what they are. */
function isWeaponDamage(card: ChatMessage.Implementation | undefined): boolean {
  const attack = valueAt(ask(card, "getAssociatedActivity"), "attack.type.classification");
  return valueAt(card, "flags.dnd5e.item.type") === "weapon" || attack === "weapon" || attack === "unarmed";
}

/** By the options of one call, which both hooks are given, and then by actor. A preview's entry is never read. */
const calculated = new WeakMap<object, Map<string, Damage>>();

function capture(actor: Actor.Implementation, damages: unknown, options: unknown): void {
  if (
    !isPlainObject(options) ||
    !Array.isArray(damages) ||
    !damages.every((part) => isPlainObject(part) && "value" in part)
  )
    return;
  calculated.set(options, (calculated.get(options) ?? new Map()).set(actor.uuid, impactOf(damages, options)));
}

async function applied(actor: Actor.Implementation, options: unknown): Promise<void> {
  const { automatic, anySource } = houseOf(rules);
  if (!automatic || activeRuleSet() !== rules) return;
  const impact = isPlainObject(options) && calculated.get(options)?.get(actor.uuid);
  if (!impact) return noticeUnrecognised();
  const source = [options.originatingMessage, options.origin].find((each) => each instanceof ChatMessage);
  // At no hit points dnd5e's own rules take over.
  if (!(isWeaponDamage(source) || anySource) || numberAt(actor.system, "attributes.hp.value") === 0) return;
  // A roll from a journal has no item, and its speaker is whichever token happened to be selected.
  const attacker = source && valueAt(source, "flags.dnd5e.item") ? attackerOf(source) : undefined;
  await checkAfter(rules, actor, { ...impact, attacker, audience: source && audienceOf(source) });
}

/** dnd5e would have a rider and his mount block or slow each other, since they share cells. */
function sparePartner(_cell: unknown, mover: { document: TokenDoc }, _options: unknown, inTheWay: unknown): void {
  if (!(inTheWay instanceof Set) || inTheWay.size === 0) return;
  // A token that is being dragged is a copy.
  const token = mover.document.parent?.tokens.get(mover.document.id ?? "");
  inTheWay.delete(token && (mountOf(token) ?? riderOf(token))?.object);
}

export const dnd5e: Adapter = {
  system: "dnd5e",
  rules,
  lifeless: ["group", "encounter", "vehicle"],
  read,
  isPlayerCharacter: (actor) => (actor.type as string) === "character",
  listen() {
    Hooks.on("dnd5e.preCalculateDamage", capture);
    Hooks.on("dnd5e.applyDamage", (actor, _amount, options) => void applied(actor, options).catch(warn));
    Hooks.on("dnd5e.determineOccupiedGridSpaceBlocking", sparePartner);
    Hooks.on("dnd5e.determineOccupiedGridSpaceDifficult", sparePartner);
  },
};
