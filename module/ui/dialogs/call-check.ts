import { creatureOf, type Subject } from "../../foundry/actors/creatures.ts";
import { actorOf } from "../../foundry/actors/subjects.ts";
import { checkDeclaration, presetNamed } from "../../foundry/chat/call-check.ts";
import { type Declaration, declare, describe } from "../../foundry/chat/declare.ts";
import { translate, warn } from "../../foundry/i18n.ts";
import { activeRuleSet, footing } from "../../foundry/package.ts";
import type { Value } from "../../rules/core/field.ts";
import { PRESETS } from "../../rules/core/footing-check.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { candidates, distinctName } from "../candidates.ts";
import { banner, uiText } from "../dom.ts";
import { targetedTokens } from "../tokens.ts";
import { askedFields } from "./action.ts";
import { outlooks } from "./forecast.ts";
import type { Assessment, Row, Typed } from "./form.ts";
import { FormDialog } from "./form-dialog.ts";

const CUSTOM = "custom";
const NOWHERE = "nowhere";

const isCreature = (subject: Subject): boolean => creatureOf(subject) !== undefined;
const rowId = ({ id }: Subject): string => `who-${id}`;

function selectedTokens(): Subject[] {
  return canvas.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

/** Who is offered, and who is ticked at first: the targeted, or else the selected, or else the player characters. */
function roster(): { offered: Subject[]; ticked: Subject[] } {
  const [targeted = [], selected = []] = [targetedTokens(), selectedTokens()].map((all) => all.filter(isCreature));
  const marked = [...new Set([...targeted, ...selected])];
  if (marked.length > 0) return { offered: marked, ticked: targeted.length > 0 ? targeted : selected };
  const offered = candidates();
  const isPlayerCharacter = (subject: Subject): boolean => {
    const actor = actorOf(subject);
    return !!actor && footing().isPlayerCharacter(actor);
  };
  return { offered, ticked: offered.filter(isPlayerCharacter) };
}

function namedChoices(id: string, label: string, initial: string, names: Record<string, string>): Row {
  return { kind: "choice", id, label: text(label), initial, choices: names, names };
}

function presetRow(initial: string): Row {
  const { presets } = activeRuleSet().checkScale;
  const named = PRESETS.map((name) => [name, translate(text(`check.preset.${name}`, { difficulty: presets[name] }))]);
  const names = { ...Object.fromEntries(named), [CUSTOM]: translate(text("check.preset.custom")) };
  return namedChoices("preset", "field.difficulty", initial, names);
}

async function askAndDeclare(given?: string): Promise<void> {
  const { offered, ticked } = roster();
  if (offered.length === 0) throw new Refusal(text("check.nobodyThere"));
  const sources = [...new Set([...selectedTokens(), ...candidates()])];
  const fromNames = Object.fromEntries(sources.map((source) => [source.id, distinctName(source)]));
  const preset = presetRow(given === undefined ? "ordinary" : (presetNamed(given) ?? CUSTOM));
  const from = namedChoices("from", "check.from", NOWHERE, {
    [NOWHERE]: translate(text("check.nowhere")),
    ...fromNames,
  });
  const who = offered.map(
    (subject): Row => ({
      kind: "flag",
      id: rowId(subject),
      label: uiText("card.target", { name: { plain: distinctName(subject) } }),
      subject,
      initial: ticked.includes(subject),
      group: translate(text("check.who")),
    }),
  );
  const initial: Typed = Object.fromEntries(
    [preset, from, ...who].map(({ id, initial }): [string, Value] => [id, initial]),
  );

  const declarationOf = (values: Typed): Declaration =>
    checkDeclaration({
      targets: offered.filter((subject) => values[rowId(subject)] === true),
      difficulty: values.preset === CUSTOM ? values.difficulty : values.preset,
      modifier: values.modifier,
      from: sources.find(({ id }) => id === values.from),
    });

  function assess(typed: Typed): Assessment {
    const values = { ...initial, ...typed };
    const declaration = declarationOf(values);
    const { action, fields, inputs, preview } = describe(declaration);
    const numbers = askedFields(action, fields)
      .filter(({ id }) => id !== "difficulty" || values.preset === CUSTOM)
      .map((field) => (field.id === "difficulty" ? { ...field, label: text("check.ownDifficulty") } : field));
    const refusal = declaration.targets.length === 0 ? text("check.nobodyTicked") : preview.refusal;
    const { lines, legend } = outlooks(declaration);
    return {
      rows: [preset, ...numbers, from, ...who],
      values: { ...values, ...inputs },
      readout: refusal ? banner("refusal", "ban", translate(refusal)) : legend,
      beside: Object.fromEntries(lines.map(([target, content]) => [rowId(target), content])),
      blocked: !!refusal,
    };
  }

  const values = await FormDialog.ask({
    kind: "call-check",
    width: 460,
    title: translate(text("check.call")),
    icon: "fa-solid fa-shoe-prints",
    button: translate(text("check.button")),
    typed: given !== undefined && !presetNamed(given) ? { difficulty: given } : undefined,
    assess,
  });
  if (values) await declare(declarationOf(values));
}

/** Asks the GM who must keep their feet, and how hard it is. */
export async function askForCheck(difficulty?: string): Promise<void> {
  if (!game.user.isGM) return warn(new Refusal(text("check.gmCalls")));
  await askAndDeclare(difficulty).catch(warn);
}

/** At once, where it is plain who is meant. A player takes the check with his own creatures. */
export async function callCheckAt(difficulty: string): Promise<void> {
  const selected = selectedTokens().filter(isCreature);
  const targeted = game.user.isGM ? targetedTokens().filter(isCreature) : [];
  const own = game.user.isGM || selected.length > 0 ? selected : [game.user.character ?? []].flat();
  if (game.user.isGM && selected.length > 0 === targeted.length > 0) return askForCheck(difficulty);
  await declare(checkDeclaration({ targets: [...own, ...targeted], difficulty })).catch(warn);
}
