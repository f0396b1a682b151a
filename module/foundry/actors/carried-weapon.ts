import type { Weapon } from "../../rules/engine/creature.ts";
import { LIMITS } from "../../rules/engine/field.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { translate } from "../i18n.ts";
import { activeRuleSet, footing } from "../package.ts";
import { isToken, type Subject } from "./creatures.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import { actorOf, subjectAt } from "./subjects.ts";
import { isConcealed } from "./secrecy.ts";

const DOCUMENT_ID = /^[a-z\d]{16}$/i;

const read = (item: Item.Implementation): Weapon | undefined => footing().readWeapon?.(item, activeRuleSet());
const isInHand = (item: Item.Implementation): boolean =>
  Reflect.get(item.system, "equipped") === true && Reflect.get(item.system, "quantity") !== 0;

/** The weapon that an item, an id or a name stands for. Of two with one name, the one in hand is meant. */
export function carriedWeapon(carrier: Subject | undefined, given: Item.Implementation | string): Weapon {
  if (typeof given !== "string") {
    const weapon = read(given);
    if (!weapon) throw new Refusal(text("refusal.notWeapon"));
    return isInHand(given) ? weapon : { ...weapon, stowed: true };
  }
  const items = (carrier && isToken(carrier) ? carrier.actor : carrier)?.items;
  const wanted = given.trim().toLowerCase();
  const fitting = items?.filter((item) => (item.id === given || item.name.toLowerCase() === wanted) && !!read(item));
  const item = fitting?.find(isInHand) ?? fitting?.[0];
  if (item) return carriedWeapon(carrier, item);
  // An id would mean nothing to whoever clicked the macro.
  if (DOCUMENT_ID.test(given)) throw new Refusal(text("refusal.weaponGone"));
  throw new Refusal(text("refusal.noSuchWeapon", { input: { plain: given.slice(0, LIMITS.nameLength) } }));
}

export function weaponsInHand({ actor }: TokenDocument.Implementation): Weapon[] {
  return actor?.items.filter(isInHand).flatMap((item) => read(item) ?? []) ?? [];
}

/** What it strikes with if no weapon is named: its fists. A beast has none, and uses its first natural weapon. */
export function defaultWeapon(carrier: Subject | undefined, ruleSet: RuleSet): Weapon | undefined {
  const { unarmed } = ruleSet;
  if (!unarmed) return undefined;
  const actor = carrier && isToken(carrier) ? carrier.actor : carrier;
  if (!actor || footing().readActor(actor, ruleSet)?.body.legCount !== 4)
    return { ...unarmed, name: translate(text(unarmed.name)), unarmed: true };
  const [natural] = actor.items.filter(isInHand).flatMap((item) => footing().readWeapon?.(item, ruleSet) ?? []);
  return natural ?? { ...unarmed, name: translate(text("shared.biteOrKick")) };
}

/** The item that an event's actor strikes with, for the hooks. A hidden token's is a secret. */
export function usedItem({ scene, actor = "", weapon }: GameEvent): Item.Implementation | undefined {
  const subject = subjectAt(scene, actor);
  return isConcealed(subject) ? undefined : actorOf(subject)?.items.get(weapon?.item ?? "");
}
