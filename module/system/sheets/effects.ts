// The list of effects on an actor's sheet, and of bonuses on an item's.
import { formatList, translate } from "../../foundry/i18n.ts";
import type { Text } from "../../rules/engine/text.ts";
import { activePresentation } from "../active.ts";
import { describeChanges } from "../effects/describe.ts";
import { isSecret, itemOf, sourceName } from "../effects/sources.ts";
import { changesOf, type Effect, isOn, restartUpdate, roundsOf, timeLeft } from "../effects/versions.ts";
import { faultsOf } from "../effects/warnings.ts";
import { isOffered } from "../statuses.ts";
import { confirmDelete } from "./confirm.ts";
import { type Bearer, editEffect, fitsEditor } from "./effect-editor.ts";
import { localize } from "./rows.ts";

/** A status that changes nothing is left to the chips and the token HUD, if that can take it off. */
function listed(bearer: Bearer): Effect[] {
  const all = bearer instanceof Actor ? [...bearer.allApplicableEffects()] : bearer.effects.contents;
  return all
    .filter(
      (effect) => effect.statuses.size === 0 || changesOf(effect).length > 0 || ![...effect.statuses].every(isOffered),
    )
    .filter((effect) => game.user.isGM || !isSecret(effect));
}

/** What an item's bonuses do, as far as everybody may know. */
export function openBonuses(item: Item.Implementation): Text[] {
  return describeChanges(item.effects.filter((effect) => !isSecret(effect)).flatMap(changesOf));
}

export function bonusSummary(item: Item.Implementation): string[] {
  return openBonuses(item).map((bonus) => translate(bonus));
}

function remarks(effect: Effect): string[] {
  const rounds = roundsOf(effect);
  const left = effect.active && timeLeft(effect);
  return [
    left
      ? localize("effects.left", { time: { plain: left.label } })
      : rounds > 0 && localize("effects.lasts", { rounds }),
    isOn(effect) &&
      !effect.active &&
      localize((itemOf(effect)?.type as string) === "trait" ? "sheet.trait.inactive" : "effects.stowed"),
    !!itemOf(effect) && !effect.transfer && localize("effects.notTransferred"),
    isSecret(effect) && localize("effects.secret"),
  ].filter((remark) => remark !== false);
}

export function effectsContext(bearer: Bearer, { editable, editing }: { editable: boolean; editing: boolean }): object {
  const isItem = bearer instanceof Item;
  const rows = listed(bearer).map((effect) => {
    const faults = faultsOf(effect).map((reason) => translate(reason));
    const changes = describeChanges(changesOf(effect)).map((change) => translate(change));
    const nothing = localize("effects.nothing", { ruleSet: { key: `${activePresentation().rules.id}.name` } });
    const summary = formatList(changes, "unit") || (faults.length > 0 ? "" : nothing);
    const name = sourceName(effect);
    const isItsBonus = isItem && name === bearer.name && summary !== "";
    return {
      uuid: effect.uuid,
      name: isItsBonus ? summary : name,
      summary: [!isItsBonus && summary, ...remarks(effect)].filter(Boolean).join(" · "),
      faults,
      on: isOn(effect),
      active: effect.active,
      fitsEditor: fitsEditor(effect),
      hasSheet: editing && !!effect.sheet,
    };
  });
  return {
    shown: rows.length > 0 || editing || (editable && !isItem),
    title: localize(isItem ? "effects.bonuses" : "effects.title"),
    add: editable && localize(isItem ? "effects.addBonus" : "effects.add"),
    rows,
  };
}

type EffectClick = (bearer: Bearer, data: DOMStringMap) => Promise<void>;

function onEffect(act: (effect: Effect, bearer: Bearer) => Promise<unknown>): EffectClick {
  return async (bearer, { effect: uuid }) => {
    const effect = listed(bearer).find((each) => each.uuid === uuid);
    if (effect) await act(effect, bearer);
  };
}

/** What an owner's click does, by `data-action`. */
export const EFFECT_CLICKS: Record<string, EffectClick> = {
  addEffect: (bearer) => editEffect(bearer),
  editEffect: onEffect((effect, bearer) => editEffect(itemOf(effect) ?? bearer, effect)),
  openEffect: onEffect(async ({ sheet }) => {
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  }),
  switchEffect: onEffect((effect) =>
    effect.update(isOn(effect) ? { disabled: true } : { disabled: false, ...restartUpdate() }),
  ),
  deleteEffect: onEffect(async (effect, bearer) => {
    const question = itemOf(effect) ? "effects.deleteBonus" : "sheet.kit.deleteQuestion";
    const agreed = await confirmDelete(
      "effects.deleteTitle",
      localize(question, { item: { plain: sourceName(effect) } }),
    );
    // Somebody else may have deleted it while the question stood.
    if (agreed) await onEffect((still) => still.delete())(bearer, { effect: effect.uuid });
  }),
};
