// `game.footing`. Macros pass anything, so every argument is checked, and a refusal rejects with its sentence.
import type { Weapon } from "../rules/core/creature.ts";
import { isPlainObject } from "../rules/core/paths.ts";
import type { Part } from "../rules/core/question.ts";
import { Refusal, text } from "../rules/core/text.ts";
import * as rules from "../rules/index.ts";
import type { TokenDoc } from "./board/source.ts";
import { isToken, type Subject } from "./actors/creatures.ts";
import { declare } from "./chat/declare.ts";
import { cardOf, type Message } from "./chat/messages.ts";
import { activeRuleSet, footing } from "./package.ts";
import { answer, correct, decide, retry, undo } from "./chat/card-actions.ts";
import { translate } from "./i18n.ts";

const plain = (words: string): { plain: string } => ({ plain: words });

function optionsFrom(options: unknown, example: string): Record<string, unknown> {
  if (!isPlainObject(options)) throw new Refusal(text("refusal.notOptions", { example: plain(example) }));
  return options;
}

/** Takes a token on the canvas as well as its document. */
function tokenFrom(given: unknown, field: string): TokenDoc {
  const token =
    given instanceof TokenDocument || !isPlainObject(given) || !("document" in given) ? given : given.document;
  if (token instanceof TokenDocument && token.parent) return token;
  throw new Refusal(text("refusal.notToken", { field: plain(field) }));
}

function tokensFrom(given: unknown, field: string): TokenDoc[] {
  return (Array.isArray(given) || given instanceof Set ? [...given] : [given]).map((each) => tokenFrom(each, field));
}

function messageFrom(given: unknown): Message {
  const message = typeof given === "string" ? game.messages.get(given) : given;
  if (message instanceof ChatMessage && cardOf(message)) return message;
  throw new Refusal(text("refusal.notCard"));
}

function weaponFrom(given: unknown, subject: Subject | undefined): Weapon | undefined {
  if (given === undefined) return undefined;
  const items = (subject && isToken(subject) ? subject.actor : subject)?.items;
  const item =
    typeof given === "string"
      ? items?.find(({ id, name }) => id === given || name.toLowerCase() === given.trim().toLowerCase())
      : given;
  const weapon = item instanceof Item ? footing().readWeapon?.(item, activeRuleSet()) : undefined;
  if (!weapon) throw new Refusal(text("refusal.notWeapon"));
  return weapon;
}

/** Left out, it is the first run that `fits`. */
function runFrom(message: Message, target: unknown, fits: "question" | "target"): number {
  const runs = cardOf(message)?.runs ?? [];
  if (target === undefined)
    return Math.max(
      0,
      runs.findIndex((run) => run[fits] !== undefined),
    );
  const { id } = tokenFrom(target, "target");
  const index = runs.findIndex((run) => run.target === id);
  if (index < 0) throw new Refusal(text("refusal.notOnCard"));
  return index;
}

const calls = {
  blow(options: unknown): Promise<Message | undefined> {
    const { attacker, target, ...inputs } = optionsFrom(options, "{ attacker, target, damage }");
    const actor = attacker === undefined || attacker === null ? undefined : tokenFrom(attacker, "attacker");
    const targets = tokensFrom(target, "target");
    if (inputs.damage === undefined) throw new Refusal(text("refusal.needed", { field: plain("damage") }));
    return declare({ action: "blow", actor, targets, inputs });
  },
  act(options: unknown): Promise<Message | undefined> {
    const {
      action,
      actor: given,
      targets = [],
      item,
      inputs = {},
    } = optionsFrom(options, "{ action, actor, targets }");
    if (typeof action !== "string") throw new Refusal(text("refusal.needed", { field: plain("action") }));
    const actor = given === undefined || given instanceof Actor ? given : tokenFrom(given, "actor");
    const weapon = weaponFrom(item, actor);
    return declare({
      action,
      actor,
      targets: tokensFrom(targets, "targets"),
      weapon,
      inputs: optionsFrom(inputs, "{ modifier: 2 }"),
    });
  },
  answer(card: unknown, picks: unknown = {}, target?: unknown): Promise<void> {
    const message = messageFrom(card);
    const checked = optionsFrom(picks, '{ defence: { choice: "dodge", count: 0 } }') as Record<
      string,
      Part["automatic"]
    >;
    return answer(message, runFrom(message, target, "question"), checked);
  },
  correct(card: unknown, rulings: unknown, target?: unknown): Promise<void> {
    const message = messageFrom(card);
    return correct(message, runFrom(message, target, "target"), optionsFrom(rulings, '{ damageType: "impaling" }'));
  },
  /** Settles the first question that the card puts to the GM: a ledge, or something that has changed since. */
  decide(card: unknown, accept: unknown): Promise<void> {
    const message = messageFrom(card);
    if (typeof accept !== "boolean")
      throw new Refusal(text("input.notFlag", { field: plain("accept"), input: plain(typeof accept) }));
    return decide(message, cardOf(message)?.offers?.[0]?.id ?? "", accept);
  },
  retry: (card: unknown): Promise<void> => retry(messageFrom(card)),
  undo: (card: unknown): Promise<void> => undo(messageFrom(card)),
};

function withTranslatedErrors(
  call: (...given: unknown[]) => Promise<unknown>,
): (...given: unknown[]) => Promise<unknown> {
  return async (...given) => {
    try {
      return await call(...given);
    } catch (error) {
      if (error instanceof Refusal) error.message = translate(error.reason);
      throw error;
    }
  };
}

const api: Record<string, unknown> = { rules };

/** Adds to `game.footing`. */
export function publish(members: Record<string, unknown>): void {
  Object.assign(game, { footing: Object.assign(api, members) });
}

export function registerApi(): void {
  publish(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, withTranslatedErrors(call)])));
}
