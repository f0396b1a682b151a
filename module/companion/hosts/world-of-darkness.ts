// World of Darkness 20th, as of 7.2.5. It has no hooks of its own, so an edit of the health track is the trigger.
import { valueAt } from "../../rules/core/paths.ts";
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

/** A `PC` has its abilities as items. The older types have the common ones in their data, and the rest as traits. */
function ability(actor: Actor.Implementation, id: string): number {
  // A trait is named in the language of the world.
  const names = [id, game.i18n.localize(`wod.abilities.${id}`).toLowerCase()];
  const isIt = ({ type, name, system }: Item.Implementation): boolean =>
    ["Ability", "Trait"].includes(type) && (valueAt(system, "id") === id || names.includes(name.toLowerCase()));
  return numberAt(actor.system, `abilities.${id}.value`) ?? numberAt(actor.items.find(isIt)?.system, "value") ?? 0;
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
  return { stats: { dots, marked, health: healthAt(marked, boxes) } };
}

export const worldOfDarkness: Adapter = {
  system: "worldofdarkness",
  rules: gritFooting,
  statuses: ["astride", "pinned"],
  read,
};
