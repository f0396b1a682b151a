// Which of dnd5e's own pushes and falls an item brings.
import { flagsOf } from "../../../foundry/flags.ts";
import type { Values } from "../../../rules/engine/field.ts";
import { isPlainObject, valueAt } from "../../../rules/util/paths.ts";
import { numberAt } from "../../facts.ts";
import { LONGEST_PUSH_FEET, type MoveId } from "../../rules/dnd5e-moves.ts";
import type { Use } from "./cards.ts";
import { isModuleActive, listOf } from "./system.ts";

/** One way to use a rule. A creature gets only one of the ways that share a `rule`. */
export interface Move {
  rule: "mastery" | "shove" | "spell" | "item";
  action: MoveId;
  inputs: Values;
}

export function givenFeet(item: unknown): number {
  const feet = isPlainObject(item) ? numberAt(flagsOf(item), "push") : undefined;
  return Math.max(0, Math.min(LONGEST_PUSH_FEET, feet ?? 0));
}

const upToTenFeet = (rule: Move["rule"], action: MoveId, inputs: Values = {}): Move[] =>
  [10, 5].map((feet) => ({ rule, action, inputs: { ...inputs, feet } }));

function masteryMoves({ item, activity }: Use, mastery: unknown): Move[] {
  // That module puts the masteries on the card's own link.
  if (isModuleActive("wm5e")) return [];
  if (mastery === "push") return upToTenFeet("mastery", "pushMastery");
  const ability = String(valueAt(activity, "ability"));
  const system = valueAt(item, "actor.system");
  const bonus = (numberAt(system, `abilities.${ability}.mod`) ?? 0) + (numberAt(system, "attributes.prof") ?? 0);
  return mastery === "topple" ? [{ rule: "mastery", action: "topple", inputs: { dc: 8 + bonus } }] : [];
}

/** The 2024 invocation marks its cantrips with an enchantment. With none marked, it is Eldritch Blast's, as in 2014. */
function repellingMoves(item: unknown): Move[] {
  const carried = listOf(valueAt(item, "actor.items"));
  const feats = carried.filter((each) => valueAt(each, "identifier") === "repelling-blast");
  const comesFrom = (effect: unknown, feat: unknown): boolean =>
    String(valueAt(effect, "origin")).includes(`Item.${String(valueAt(feat, "id"))}`) ||
    valueAt(effect, "name") === valueAt(feat, "name");
  const isMarked = (spell: unknown): boolean =>
    valueAt(spell, "type") === "spell" &&
    listOf(valueAt(spell, "effects")).some(
      (effect) => !valueAt(effect, "disabled") && feats.some((feat) => comesFrom(effect, feat)),
    );
  const repels = carried.some(isMarked) ? isMarked(item) : valueAt(item, "identifier") === "eldritch-blast";
  if (feats.length === 0 || !repels) return [];
  return upToTenFeet("spell", "repellingBlast", { anySize: valueAt(feats[0], "system.source.rules") === "2014" });
}

function namedMoves({ item, activity }: Use): Move[] {
  const [identifier, type] = [valueAt(item, "identifier"), valueAt(activity, "type")];
  if (type === "attack") return repellingMoves(item);
  if (type !== "save") return [];
  if (identifier === "thunderwave") return [{ rule: "spell", action: "thunderwave", inputs: { feet: 10 } }];
  if (identifier !== "unarmed-strike") return [];
  return [
    { rule: "shove", action: "shoveAway", inputs: { feet: 5 } },
    { rule: "shove", action: "shoveProne", inputs: {} },
  ];
}

/** A push that the GM has given a spell takes the place of its own. */
export function movesOf(use: Use, mastery: unknown): Move[] {
  const feet = givenFeet(use.item);
  const given: Move[] = feet > 0 ? [{ rule: "item", action: "itemPush", inputs: { feet } }] : [];
  const named = namedMoves(use).filter(({ rule }) => rule !== "spell" || feet === 0);
  return [...masteryMoves(use, mastery), ...named, ...given];
}

/** A damage card does not name the mastery. The weapon remembers that of its last attack, where there was a choice. */
function lastMastery({ item, activity }: Use): unknown {
  const known = listOf(valueAt(item, "system.masteryOptions")).map((option) => valueAt(option, "value"));
  const last = valueAt(item, `flags.dnd5e.last.${String(valueAt(activity, "id"))}.mastery`);
  return known.includes(last) ? last : known[0];
}

/** Whether the hit pushes or fells by a rule of its own, whoever then applies that. A monster's is only in its text. */
export function movesByItself(use: Use): boolean {
  const { item, activity } = use;
  const carriesProne = (entry: unknown): boolean => listOf(valueAt(entry, "effect.statuses")).includes("prone");
  return (
    ["push", "topple"].includes(String(lastMastery(use))) ||
    movesOf(use, undefined).length > 0 ||
    listOf(valueAt(activity, "effects")).some(carriesProne) ||
    /\bprone\b/i.test(String(valueAt(item, "system.description.value")))
  );
}
