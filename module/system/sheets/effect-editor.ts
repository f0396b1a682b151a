// Makes the usual effect, one amount added to one thing, with no key to type.
import { translate } from "../../foundry/i18n.ts";
import { isLength } from "../../foundry/lengths.ts";
import { BONUS_KINDS } from "../../rules/mechanics/bonus.ts";
import { flagField, LIMITS, numberField, readFields, type Values } from "../../rules/engine/field.ts";
import { text } from "../../rules/engine/text.ts";
import { FormDialog } from "../../ui/dialogs/form-dialog.ts";
import type { Assessment, Row, Typed } from "../../ui/dialogs/form.ts";
import { element } from "../../ui/dom.ts";
import { activePresentation } from "../active.ts";
import { type EffectChange, EFFECT_ENTRIES } from "../effects/changes.ts";
import { describeChanges, isForOtherRuleSet, soundOrNot } from "../effects/describe.ts";
import { isMarkedSecret } from "../effects/sources.ts";
import { changesOf, changesUpdate, type Effect, restartUpdate, roundsOf, roundsUpdate } from "../effects/versions.ts";
import { inputAt } from "../entries.ts";
import { localize } from "./rows.ts";

export type Bearer = Actor.Implementation | Item.Implementation;

const MOST_ROUNDS = 1000;

/** The label of each key that can be picked: the bonuses, then the stats. */
function targets(): Record<string, string> {
  const { rules, actor } = activePresentation();
  const paths = [...BONUS_KINDS.map((kind) => `bonus.${kind}`), ...Object.keys(actor)];
  return Object.fromEntries(
    paths.flatMap((path) => {
      const input = inputAt(EFFECT_ENTRIES, `${rules.id}.${path}`);
      return input && !input.bookkeeping && !input.spent ? [[`system.${rules.id}.${path}`, input.label.key]] : [];
    }),
  );
}

const ownChanges = (effect: Effect): EffectChange[] => changesOf(effect).filter((change) => !isForOtherRuleSet(change));

export function fitsEditor(effect: Effect): boolean {
  const [change, ...more] = ownChanges(effect);
  return !change || (more.length === 0 && change.type === "add" && Object.hasOwn(targets(), change.key));
}

/** A length has a row of its own, since it is typed in the scene's units. */
function amountRow(key: Values[string] = ""): Row {
  const input = inputAt(EFFECT_ENTRIES, `${key}`.replace("system.", ""));
  const label = "effects.field.amount";
  if (isLength(input)) return { ...input, id: "length", label: text(label), initial: 1 };
  return numberField("amount", label, 1, activePresentation().bonusRange);
}

function typedFrom(effect: Effect): Typed {
  const [change] = ownChanges(effect);
  const amount = change && (soundOrNot(change)?.value ?? String(change.value));
  return {
    name: effect.name,
    ...(change && { key: change.key, [amountRow(change.key).id]: amount }),
    rounds: roundsOf(effect),
    secret: isMarkedSecret(effect),
  };
}

function changeFrom({ key, amount, length }: Values): EffectChange {
  // With three places, as in 3.048, it would be refused as a number that may mean thousands.
  return { key: `${key}`, type: "add", value: `${amount ?? Number(length).toFixed(4)}` };
}

function assess(isItem: boolean, typed: Typed): Assessment {
  const { rules } = activePresentation();
  const choices = targets();
  const fields: Row[] = [
    { kind: "choice", id: "key", label: text("effects.field.key"), initial: Object.keys(choices)[0] ?? "", choices },
    amountRow(typed.key),
  ];
  const rounds = numberField("rounds", "effects.field.rounds", 0, { min: 0, max: MOST_ROUNDS, step: 1 });
  if (!isItem) fields.push({ ...rounds, hint: localize("effects.field.roundsHint") });
  if (game.user.isGM) fields.push(flagField("secret", "effects.field.secret"));
  const values = readFields(fields, Object.fromEntries(fields.map(({ id }) => [id, typed[id]])));
  const summary = describeChanges([changeFrom(values)]).map((change) => translate(change));
  return {
    rows: isItem ? fields : [{ kind: "text", id: "name", label: text("sheet.name") }, ...fields],
    values: { ...values, name: `${typed.name ?? ""}`.trim().slice(0, LIMITS.nameLength) },
    readout: element(
      "div",
      "footing-preview footing-stack",
      element("b", "", summary),
      `${values.key}`.includes(".bonus.") &&
        "amount" in values &&
        element("p", "footing-soft", localize(`effects.unit.${rules.id}`)),
    ),
  };
}

async function store(bearer: Bearer, effect: Effect | undefined, values: Values): Promise<unknown> {
  const { name, rounds, secret } = values;
  const isItem = bearer instanceof Item;
  const kept = effect ? changesOf(effect).filter(isForOtherRuleSet) : [];
  const data = {
    ...changesUpdate([...kept, changeFrom(values)]),
    ...(!isItem && { name: name || localize("effects.unnamed") }),
    flags: { footing: { ...(secret !== undefined && { secret }), ...(isItem && !effect && { unnamed: true }) } },
  };
  const isRetimed = rounds !== undefined && rounds !== (effect ? roundsOf(effect) : 0);
  if (isRetimed)
    foundry.utils.mergeObject(data, foundry.utils.mergeObject(restartUpdate(), roundsUpdate(Number(rounds))));
  if (effect) return effect.update(data as ActiveEffect.UpdateData);
  const made = { name: bearer.name, img: isItem ? bearer.img : "icons/svg/aura.svg", ...data };
  return (bearer as Actor.Implementation).createEmbeddedDocuments("ActiveEffect", [made as ActiveEffect.CreateData]);
}

/** Without an effect it makes a new one. */
export async function editEffect(bearer: Bearer, effect?: Effect): Promise<void> {
  const isItem = bearer instanceof Item;
  await FormDialog.ask({
    kind: "effect",
    title: localize(isItem ? "effects.bonusTitle" : "effects.effectTitle"),
    icon: "fa-solid fa-wand-sparkles",
    width: 400,
    intro: bearer.name,
    button: localize("effects.save"),
    typed: effect && typedFrom(effect),
    assess: (typed) => assess(isItem, typed),
    async save(values) {
      await store(bearer, effect, values);
    },
  });
}
