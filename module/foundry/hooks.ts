import { type Card, isGroup } from "../flow/card/card.ts";
import { clone } from "../rules/util/paths.ts";
import { usedItem } from "./actors/carried-weapon.ts";
import { flagsOf } from "./flags.ts";
import { cardOf, type Message, type MessageFlags, newlyFolded } from "./chat/messages.ts";
import { asKnown } from "./chat/secrets.ts";

/** What `footing.attackRolled`, `footing.damageRolled` and `footing.preCheck` pass, beside the rule set's own values. */
export interface RollInfo extends Record<string, unknown> {
  ruleSet: string;
  /** Tokens, or actors where they have none. */
  attacker: TokenDocument.Implementation | Actor.Implementation | undefined;
  target: TokenDocument.Implementation | Actor.Implementation | undefined;
  /** The weapon, unless the attacker is hidden. */
  item?: Item.Implementation;
  /** Absent where the number was given and not rolled. */
  roll?: Roll;
  /** Whether footing checks follow. Footing's own listener sets it; a later one may clear it. */
  checkFooting?: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  namespace Hooks {
    interface HookConfig {
      "footing.attackRolled": (info: RollInfo) => void;
      "footing.damageRolled": (info: RollInfo) => void;
      "footing.preCheck": (info: RollInfo) => boolean | void;
      "footing.applied": (message: ChatMessage.Implementation, card: Card, item?: Item.Implementation) => void;
      "footing.undone": (message: ChatMessage.Implementation, card: Card, item?: Item.Implementation) => void;
      "footing.requestsChanged": (messageIds: string[]) => void;
    }
  }
}

/** The footing checks hang on the two rolls: without this listener a blow only wounds. */
export function registerFootingChecks(): void {
  const callForChecks = (info: RollInfo): void => {
    info.checkFooting = true;
  };
  Hooks.on("footing.attackRolled", callForChecks);
  Hooks.on("footing.damageRolled", callForChecks);
}

/** Tells this client's modules and chat log what has become of a card. */
function announce(message: Message): void {
  const card = cardOf(message);
  if (!card || !message.id) return;
  const folded = newlyFolded(message.id);
  if (folded.length > 0) Hooks.callAll("footing.requestsChanged", folded);
  const { hook } = flagsOf<MessageFlags>(message);
  if (!hook) return;
  const item = message.isContentVisible && !isGroup(card) ? usedItem(card.event) : undefined;
  Hooks.callAll(`footing.${hook}`, message, clone(asKnown(card)), item);
}

export function registerCardHooks(): void {
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => {
    if ("card" in flagsOf(changed)) announce(message);
  });
}
