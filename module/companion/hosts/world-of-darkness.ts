// World of Darkness 20th, as of 7.2.5. It has no hooks of its own, so an edit of the health track is the trigger.
import { valueAt } from "../../rules/util/paths.ts";
import type { Health } from "../../rules/grit/health.ts";
import type { Adapter } from "../adapter.ts";
import { numberAt } from "../facts.ts";
import { type Dots, gritFooting } from "../rules/grit-footing.ts";

const LEVELS = ["bruised", "hurt", "injured", "wounded", "mauled", "crippled"] as const;
const HARMS = ["bashing", "lethal", "aggravated"];
const ATTRIBUTES = ["strength", "dexterity", "stamina", "wits"];
const ABILITIES = ["athletics", "ride"];

/** Counted here, because the game system's own `woundlevel` may be written only by a later update. */
function healthAt(marked: number, boxes: number[]): Health {
  if (marked === 0) return "unhurt";
  let left = marked;
  const level = LEVELS.find((_, index) => (left -= boxes[index] ?? 0) <= 0) ?? "incapacitated";
  return level === "injured" ? "hurt" : level;
}

/**
 * An older sheet's Ride is a trait, named in the language of whoever made the sheet. French has one word for Ride and
 * Drive, but on those sheets Drive is no trait.
 */
const RIDE_TRAITS = ["ride", "reiten", "equitación", "cavalgar", "conduite"];
/** An ability that is made by hand takes its id from its name. */
const RIDE_IDS = RIDE_TRAITS.filter((name) => name !== "conduite");

/** A `PC` has its abilities as items. The older types have the common ones in their data, and the rest as traits. */
function ability({ system, items }: Actor.Implementation, id: string): number {
  const ids = id === "ride" ? RIDE_IDS : [id];
  const names = [...(id === "ride" ? RIDE_TRAITS : ids), game.i18n.localize(`wod.abilities.${id}`).toLowerCase()];
  const item =
    items.find((each) => (each.type as string) === "Ability" && ids.includes(String(valueAt(each.system, "id")))) ??
    items.find(({ type, name }) => (type as string) === "Trait" && names.includes(name.toLowerCase()));
  return numberAt(system, `abilities.${id}.value`) ?? numberAt(item?.system, "value") ?? 0;
}

function read(actor: Actor.Implementation): { stats: Dots } | undefined {
  const numbers = (paths: string[]): number[] => paths.map((path) => numberAt(actor.system, path) ?? Number.NaN);
  const damage = numbers(HARMS.map((harm) => `health.damage.${harm}`));
  const boxes = numbers(LEVELS.map((level) => `health.${level}.total`));
  const attributes = numbers(ATTRIBUTES.map((name) => `attributes.${name}.total`));
  if ([...damage, ...boxes, ...attributes].some(Number.isNaN)) return undefined;
  const marked = damage.reduce((total, levels) => total + levels);
  const dots = Object.fromEntries([
    ...ATTRIBUTES.map((name, index) => [name, attributes[index]]),
    ...ABILITIES.map((name) => [name, ability(actor, name)]),
  ]);
  const ignoresPain = ["isignoringpain", "isfrenzy"].some((each) => valueAt(actor.system, `conditions.${each}`));
  return { stats: { dots, marked, health: healthAt(marked, boxes), ...(ignoresPain && { ignoresPain }) } };
}

export const worldOfDarkness: Adapter = {
  system: "worldofdarkness",
  rules: gritFooting,
  statuses: ["astride", "pinned"],
  read,
};
