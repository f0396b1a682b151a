import { removal } from "../../foundry/compat.ts";
import { creatureOf } from "../../foundry/actors/creatures.ts";
import { ended } from "../../foundry/actors/inherited.ts";
import { activeRuleSet } from "../../foundry/package.ts";
import { houseOf } from "../../foundry/settings.ts";
import { asHtml } from "../../foundry/i18n.ts";
import type { LegInjury } from "../../rules/engine/creature.ts";
import { LEG_PARTS } from "../../rules/legs/bearing.ts";
import { INJURIES, injuryKey, injuryName, legInjury, legName } from "../../rules/legs/injuries.ts";
import { save, storedActor } from "../data/stored.ts";
import { localize } from "./rows.ts";

function numbTurns(): number {
  const house = houseOf(activeRuleSet());
  return Number(house.numbTurns ?? house.legNumbTurns ?? 3);
}

async function pickInjury(leg: number, legCount: number): Promise<LegInjury | undefined> {
  const all = LEG_PARTS.flatMap((part) => INJURIES[part].map((kind) => legInjury(leg, part, kind)));
  const options = all.map((injury) => {
    const label = localize("sheet.figure.option", { injury: injuryName(injury, legCount), works: injury.works });
    return `<option value="${injuryKey(injury)}">${asHtml(label)}</option>`;
  });
  const answer = await foundry.applications.api.DialogV2.input({
    classes: ["footing", "footing-injure"],
    window: { title: localize("sheet.figure.injureLeg", { leg: legName(leg, legCount) }) },
    content: `<label>${asHtml(localize("sheet.figure.injury"))}
      <select name="injury" autofocus>${options.join("")}</select></label>
      <p>${asHtml(localize("sheet.figure.bearsHint", { turns: numbTurns() }))}</p>`,
    ok: { label: "FOOTING.sheet.figure.injure" },
  });
  return all.find((injury) => injuryKey(injury) === (answer as { injury?: string } | null)?.injury);
}

/** Only the injury is stored here. The posture follows on the GM's client, as after any edit. */
export async function injure(actor: Actor.Implementation, leg: number): Promise<void> {
  const injury = await pickInjury(leg, storedActor(actor).body.legCount);
  if (!injury) return;
  const key = injuryKey(injury);
  if (!injury.numb) return save(actor, { [`injuries.${key}`]: injury }, "system.");
  const { total: turns } = await new Roll(`1d${numbTurns()}`).evaluate({ allowInteractive: false });
  const until = (creatureOf(actor)?.nextTurn ?? 1) + turns - 1;
  await save(actor, { [`injuries.${key}`]: injury, [`timers.${key}`]: until }, "system.");
}

export async function heal(actor: Actor.Implementation, key: string): Promise<void> {
  const ending = (path: string): Record<string, unknown> => {
    const value = ended(actor, path);
    return value === null ? removal(`system.${path}`) : { [`system.${path}`]: value };
  };
  await save(actor, { ...ending(`injuries.${key}`), ...ending(`timers.${key}`) });
}

export async function toggleSpine(actor: Actor.Implementation): Promise<void> {
  await save(actor, { "system.body.spineHurt": !storedActor(actor).body.spineHurt });
}
