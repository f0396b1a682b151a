import { Refusal, type Text, type TextArgument, text } from "../rules/core/text.ts";

export interface Reveal {
  token(id: string): string;
  plain(words: string, of?: string): string;
}

export function isSecret(token: TokenDocument.Implementation | undefined): boolean {
  return !!token?.hidden && !token.isOwner;
}

function findToken(id: string): TokenDocument.Implementation | undefined {
  return canvas.scene?.tokens.get(id) ?? game.scenes.find((scene) => scene.tokens.has(id))?.tokens.get(id);
}

const AS_THIS_USER_KNOWS: Reveal = {
  token(id) {
    const token = findToken(id);
    return (isSecret(token) ? undefined : (token ?? game.actors.get(id))?.name) ?? translate(text("flow.someone"));
  },
  plain: (words, of) => (of !== undefined && isSecret(findToken(of)) ? translate(text("flow.something")) : words),
};

function translateArgument(argument: TextArgument, reveal: Reveal): string {
  if (typeof argument !== "object" || argument === null) return `${Math.round(argument * 100) / 100}`;
  if ("token" in argument) return reveal.token(argument.token);
  return "plain" in argument ? reveal.plain(argument.plain, argument.of) : translate(argument, reveal);
}

/** Plain text, never HTML. */
export function translate({ key, args = {} }: Text, reveal: Reveal = AS_THIS_USER_KNOWS): string {
  const data = Object.entries(args).map(([name, argument]) => [name, translateArgument(argument, reveal)]);
  return game.i18n.format(`FOOTING.${key}`, Object.fromEntries(data));
}

/** Text as HTML. A word joiner breaks up what Foundry would take for an inline roll or a link. */
export function asHtml(words: string): string {
  return words.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\[(?=\[)|@|:(?=\/\/)/g, "$&\u2060");
}

export function reasonOf(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  return text("flow.failed", { cause: { plain: error instanceof Error ? error.message : String(error) } });
}

export function warn(error: unknown): void {
  const message = asHtml(translate(reasonOf(error)));
  if (error instanceof Refusal) return void ui.notifications.warn(message);
  console.error(error);
  ui.notifications.error(message);
}
