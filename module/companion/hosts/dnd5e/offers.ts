// What one of dnd5e's cards offers, and to whom that is done. Nothing moves by itself: most of these rules are the
// attacker's choice, and a Shield spell or a legendary resistance may still undo the roll.
import { isUndone } from "../../../flow/card/card.ts";
import { twinId } from "../../../flow/request/request.ts";
import { creatureOf } from "../../../foundry/actors/creatures.ts";
import { mountOf } from "../../../foundry/board/mounts.ts";
import type { TokenDoc } from "../../../foundry/board/source.ts";
import { declare } from "../../../foundry/chat/declare.ts";
import { audienceOf, cardOf, type Message } from "../../../foundry/chat/messages.ts";
import { flagsOf, withFlags } from "../../../foundry/flags.ts";
import { houseOf } from "../../../foundry/settings.ts";
import { valueAt } from "../../../rules/util/paths.ts";
import { Refusal, text } from "../../../rules/engine/text.ts";
import { targetedTokens } from "../../../ui/tokens.ts";
import { switchOf } from "../../rules/dnd5e-moves.ts";
import { dnd5eRules as rules } from "../../rules/dnd5e-table.ts";
import { victimOf } from "../../trigger.ts";
import { hits, isFailedSave, kindOf, masteryOf, savesOf, speakerOf, targetsOf, useOf } from "./cards.ts";
import { type Move, movesOf } from "./items.ts";
import { settingOf } from "./system.ts";

/** What midi-qol made of the card: the uuids of the tokens that it hit, or that failed their saves. */
export interface Outcome {
  tokens: string[];
  mastery: string;
}

interface Flags {
  outcome: Outcome;
  /** By rule and token: the id of the card that came of it. */
  used: Partial<Record<Move["rule"], Record<string, string>>>;
}

const activityTypeOf = (card: Message): unknown => valueAt(useOf(card).activity, "type");

/** A button that came only with a hit would tell a player what dnd5e keeps from players. */
function isKnownMiss(card: Message): boolean {
  const { outcome } = flagsOf<Flags>(card);
  const targets = targetsOf(card);
  const missed = outcome
    ? outcome.tokens.length === 0
    : targets.length > 0 && !targets.some(({ ac }) => hits(card, ac));
  return missed && (game.user.isGM || settingOf("attackRollVisibility") !== "none");
}

export function offersOf(card: Message): Move[] {
  const kind = kindOf(card);
  if ((kind !== "attack" && kind !== "usage") || !card.isOwner || !card.isContentVisible) return [];
  const { outcome } = flagsOf<Flags>(card);
  if (activityTypeOf(card) === "attack" && ((kind === "usage" && !outcome) || isKnownMiss(card))) return [];
  const house = houseOf(rules);
  return movesOf(useOf(card), outcome?.mastery ?? masteryOf(card)).filter(({ action }) => house[switchOf(action)]);
}

function tokenAt(uuid: string, attacker: TokenDoc): TokenDoc | undefined {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  if (found instanceof Actor) return victimOf(found, attacker);
  return found instanceof TokenDocument ? found : undefined;
}

/** A creature's last save is the one that counts. */
function failedSaves(card: Message): (TokenDoc | undefined)[] {
  const last = new Map(savesOf(card).map((save) => [speakerOf(save), save]));
  return [...last].filter(([, save]) => isFailedSave(save)).map(([token]) => token);
}

function struckBy(card: Message, attacker: TokenDoc): (TokenDoc | undefined)[] {
  const [type, { outcome }] = [activityTypeOf(card), flagsOf<Flags>(card)];
  if (type === "save" && (!outcome || savesOf(card).length > 0)) return failedSaves(card);
  if (outcome) return outcome.tokens.map((uuid) => tokenAt(uuid, attacker));
  const stored = targetsOf(card);
  const targeted = targetedTokens().map(({ uuid, actor }) => ({
    uuid,
    ac: valueAt(actor?.system, "attributes.ac.value"),
  }));
  const targets = stored.length > 0 ? stored : targeted;
  if (targets.length === 0) throw new Refusal(text("dnd5e.offer.noTarget"));
  return targets.filter(({ ac }) => type !== "attack" || hits(card, ac)).map(({ uuid }) => tokenAt(uuid, attacker));
}

/** Undo and Cancel give the use back. */
function isUsedOn(card: Message, { rule }: Move, { id }: TokenDoc): boolean {
  const result = flagsOf<Flags>(card).used?.[rule]?.[id ?? ""];
  const made = cardOf(game.messages.get(result ?? ""));
  return result !== undefined && !(made && isUndone(made));
}

export async function takeOffer(card: Message, move: Move): Promise<void> {
  const attacker = speakerOf(card);
  if (!attacker) throw new Refusal(text("dnd5e.offer.noAttacker"));
  const struck = struckBy(card, attacker).flatMap((token) =>
    token && token !== attacker && creatureOf(token, rules) ? token : [],
  );
  if (struck.length === 0)
    throw new Refusal(text(activityTypeOf(card) === "save" ? "dnd5e.offer.noneFailed" : "dnd5e.offer.noneHit"));
  const open = struck.filter((token) => !isUsedOn(card, move, token));
  if (open.length === 0) throw new Refusal(text("dnd5e.offer.used"));
  // A rider goes with a mount that is struck too.
  const targets = open.filter((token) => !open.some((other) => other === mountOf(token)));
  const { action, inputs, rule } = move;
  const result = await declare({
    action,
    ruleSet: rules.id,
    actor: creatureOf(attacker, rules) && attacker,
    from: attacker,
    targets,
    inputs,
    audience: audienceOf(card),
  });
  if (!result?.id) return;
  // With no GM online, the result is still the request.
  const resultId = cardOf(result) ? result.id : twinId(result.id);
  await card.update(withFlags({ used: { [rule]: Object.fromEntries(open.map(({ id }) => [id, resultId])) } }));
}
