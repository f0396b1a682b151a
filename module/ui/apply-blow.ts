import type { Audience } from "../flow/card/card.ts";
import type { TokenDoc } from "../foundry/board/source.ts";
import { declare } from "../foundry/chat/declare.ts";
import { audienceOf, cardOf, reportOf, requestStatus } from "../foundry/chat/messages.ts";
import { footing } from "../foundry/package.ts";
import { warn } from "../foundry/i18n.ts";
import { askForInputs } from "./dialogs/action.ts";
import { askForTarget } from "./dialogs/target.ts";
import { translateUi } from "./dom.ts";
import { controlledToken, targetedTokens } from "./tokens.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;
    }
  }
}

export interface BlowRequest {
  damage?: number;
  attacker?: TokenDoc;
  /** The user's targets, unless given. */
  targets?: TokenDoc[];
  audience?: Audience;
}

/** A module deals no damage, so it does not speak of applying any. */
function blowKey(use: "menu" | "button"): string {
  return `blow.${footing().kind === "module" ? "resolve" : use}`;
}

async function askAndDeclare({ damage, attacker, targets = targetedTokens(), audience }: BlowRequest): Promise<void> {
  const struck = targets.length > 0 ? targets : [(await askForTarget(attacker)) ?? []].flat();
  if (struck.length === 0) return;
  const actor = attacker && !struck.includes(attacker) ? attacker : undefined;
  const declaration = { action: "blow", actor, targets: struck, inputs: {}, audience };
  const typed = damage === undefined ? undefined : { damage: `${damage}` };
  const inputs = await askForInputs(declaration, {
    typed,
    title: translateUi(blowKey("menu")),
    button: translateUi(blowKey("button")),
  });
  if (inputs) await declare({ ...declaration, inputs });
}

/** Asks for a blow's damage, type and location, and declares it. */
export function resolveBlow(request: BlowRequest = {}): Promise<void> {
  return askAndDeclare(request).catch(warn);
}

export function applyAsBlow(message: ChatMessage.Implementation): Promise<void> {
  const { scene, token } = message.speaker;
  const speaker = canvas.scene?.id === scene ? canvas.scene?.tokens.get(token ?? "") : undefined;
  return resolveBlow({
    damage: message.rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0),
    attacker: speaker?.isOwner ? speaker : controlledToken(),
    audience: audienceOf(message),
  });
}

/** The dice on Footing's own messages are not damage. */
function plainRollIn(item: HTMLElement): ChatMessage.Implementation | undefined {
  const message = game.messages.get(item.dataset.messageId ?? "");
  if (!message?.isRoll || !message.isContentVisible) return undefined;
  return (cardOf(message) ?? reportOf(message) ?? requestStatus(message)) ? undefined : message;
}

export function registerBlowMenu(): void {
  const label = `FOOTING.ui.${blowKey("menu")}`;
  const icon = '<i class="fa-solid fa-burst"></i>';
  const visible = (item: HTMLElement): boolean => !!plainRollIn(item);
  const apply = (item: HTMLElement): void => {
    const message = plainRollIn(item);
    if (message) void applyAsBlow(message);
  };
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    entries.push(
      game.release.generation < 14
        ? { name: label, icon, condition: visible, callback: apply }
        : { label, icon, visible, onClick: (_event: Event, item: HTMLElement) => apply(item) },
    );
  });
}
