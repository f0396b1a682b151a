// midi-qol makes the attack, the saves and the damage in one workflow, on one card, in the attacker's tab.
import type { TokenDoc } from "../../../foundry/board/source.ts";
import type { Message } from "../../../foundry/chat/messages.ts";
import { withFlags } from "../../../foundry/flags.ts";
import { valueAt } from "../../../rules/util/paths.ts";
import { numberAt } from "../../facts.ts";
import type { Use } from "./cards.ts";
import { checkAfterHit, impactOf } from "./damage.ts";
import { movesOf } from "./items.ts";
import type { Outcome } from "./offers.ts";
import { listOf } from "./system.ts";

const documentOf = (token: unknown) => (valueAt(token, "document") ?? token) as TokenDoc | undefined;

const useIn = (workflow: unknown): Use => ({
  item: valueAt(workflow, "item"),
  activity: valueAt(workflow, "activity"),
});

function cardIn(workflow: unknown): Message | undefined {
  return game.messages.get(String(valueAt(workflow, "itemCardUuid")).replace("ChatMessage.", ""));
}

/** It comes before the hit points are written, so they are taken from its own sums. */
export async function damaged(token: unknown, details: unknown): Promise<void> {
  const [workflow, entry] = [valueAt(details, "workflow"), valueAt(details, "damageItem")];
  const actor = documentOf(token)?.actor;
  if (!actor || valueAt(entry, "wasHit") === false) return;
  const parts = listOf(valueAt(entry, "rawDamageDetail") ?? valueAt(entry, "damages"));
  const multiplier = valueAt(entry, "saved") ? numberAt(entry, "calcDamageOptions.midi.saveMultiplier") : undefined;
  await checkAfterHit(actor, {
    impact: impactOf(parts, { multiplier }),
    amount: (numberAt(entry, "hpDamage") ?? 0) + (numberAt(entry, "tempDamage") ?? 0),
    hitPointsLeft: numberAt(entry, "newHP"),
    use: useIn(workflow),
    attacker: documentOf(valueAt(workflow, "token")),
    card: cardIn(workflow),
  });
}

/** Its own record of who was hit differs from version to version, so the card is given ours. */
export async function completed(workflow: unknown): Promise<void> {
  const [card, use] = [cardIn(workflow), useIn(workflow)];
  const mastery = valueAt(workflow, "attackRoll.options.mastery");
  if (!card?.isOwner || movesOf(use, mastery).length === 0) return;
  const struck = valueAt(workflow, valueAt(use.activity, "type") === "save" ? "failedSaves" : "hitTargets");
  const tokens = listOf(struck).flatMap((token) => documentOf(token)?.uuid ?? []);
  const outcome: Outcome = { tokens, mastery: typeof mastery === "string" ? mastery : "" };
  await card.update(withFlags({ outcome }));
}
