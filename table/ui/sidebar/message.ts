import type { ChatMessage } from "../../client/documents/chat-message.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import type { Roll } from "../../client/roll.ts";
import { clean } from "../clean.ts";
import { type Child, html, iconButton, parse } from "../dom.ts";
import { attempt } from "../notifications.ts";

function drawRoll(roll: Roll, shown: boolean): HTMLElement {
  const faces = roll.dice.flatMap(({ results }) => results);
  return html(
    "div",
    { class: "dice-roll" },
    html("div", { class: "dice-formula" }, shown ? roll.formula : "???"),
    shown &&
      html(
        "div",
        { class: "dice-rolls" },
        ...faces.map(({ result, active }) => html(active ? "span" : "s", {}, String(result))),
      ),
    html("div", { class: "dice-total" }, shown ? String(roll.total) : "?"),
  );
}

/** Rolls are drawn only when the content has no elements of its own. */
function contentOf(message: ChatMessage): Child[] {
  const shown = message.isContentVisible;
  const content = parse(shown ? message.content : "");
  return message.isRoll && content.children.length === 0
    ? message.rolls.map((roll) => drawRoll(roll, shown))
    : [content];
}

export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const flavor = shown ? message.flavor && clean(message.flavor) : "Rolled in private";
  const classes = ["chat-message message flexcol", recipients && "whisper", message.blind && "blind"];
  const element = html(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    html(
      "header",
      { class: "message-header flexrow" },
      html("span", { class: "message-sender" }, shown ? message.alias : message.author?.name),
      html(
        "span",
        { class: "message-metadata" },
        html("time", { class: "message-timestamp" }, time),
        iconButton("More", "ellipsis-vertical", () => {}, { "data-menu": true }),
        game.user.isGM && iconButton("Delete the message", "trash", () => attempt(() => message.delete())),
      ),
      recipients && html("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor && html("span", { class: "flavor-text" }, flavor),
    ),
    html("div", { class: "message-content" }, ...contentOf(message)),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject() });
  return element;
}
