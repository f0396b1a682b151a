// The actor sheet's own skills, and its buttons for called rolls, rest and first aid.
import { formatNumber, translate } from "../../foundry/i18n.ts";
import { askForOpposedRoll, askForRoll } from "../../ui/dialogs/call-roll.ts";
import { askForFirstAid, askForRest } from "../../ui/dialogs/healing.ts";
import { activePresentation } from "../active.ts";
import { save } from "../data/stored.ts";
import { inputAt } from "../entries.ts";
import { baseName, skillsOf } from "../skills.ts";

export function skillRows(actor: Actor.Implementation): object[] {
  const { rules } = activePresentation();
  const rows = [...skillsOf(actor, rules)].map(([id, skill]) => {
    const base = baseName(skill, rules);
    return { ...skill, id, base: base && translate(base), rating: formatNumber(skill.rating) };
  });
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

async function rateSkill(actor: Actor.Implementation, { itemId = "", by }: DOMStringMap): Promise<void> {
  const { rules, skill: entries } = activePresentation();
  const [item, skill, input] = [
    actor.items.get(itemId),
    skillsOf(actor, rules).get(itemId),
    inputAt(entries, "rating"),
  ];
  if (!item || !skill || input?.kind !== "number") return;
  const rating = Math.min(input.max, Math.max(input.min, skill.rating + Number(by)));
  await save(item, { [`system.${rules.id}.rating`]: rating });
}

export const SKILL_CLICKS: Record<string, (actor: Actor.Implementation, data: DOMStringMap) => Promise<void>> = {
  rateSkill,
  askForRoll,
  askForOpposedRoll,
  askForRest,
  askForFirstAid,
};
