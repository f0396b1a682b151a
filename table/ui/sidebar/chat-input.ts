import { ChatMessage } from "../../client/documents/chat-message.ts";
import { game } from "../../client/game.ts";
import { Roll } from "../../client/roll.ts";
import { html, select } from "../dom.ts";
import { attempt } from "../notifications.ts";

const MODES = [
  { label: "Public roll", v13: "publicroll", v14: "public", commands: ["pr", "publicroll"] },
  { label: "Private roll, to the GM", v13: "gmroll", v14: "gm", commands: ["gmr", "gmroll"] },
  { label: "Blind roll, for the GM only", v13: "blindroll", v14: "blind", commands: ["br", "blindroll"] },
  { label: "Roll for yourself only", v13: "selfroll", v14: "self", commands: ["sr", "selfroll"] },
];
const version = () => (game.release.generation >= 14 ? "v14" : "v13");
const modeKey = () => (version() === "v14" ? "messageMode" : "rollMode");
const currentMode = (): string => String(game.settings.get("core", modeKey()));

async function send(text: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const [, command, rest = ""] = /^\/(\S*)\s*(.*)$/s.exec(text) ?? [];
  if (command === undefined) return ChatMessage.create({ speaker, content: html("p", {}, text).innerHTML });
  const named = MODES.find(({ commands }) => commands.includes(command))?.[version()];
  const mode = command === "r" || command === "roll" ? currentMode() : named;
  if (!mode) throw new Error(`/${command} is not a chat command here. Try /r 2d6+8.`);
  const [formula = "", flavor] = rest.split("#").map((part) => part.trim());
  if (!formula) throw new Error(`/${command} needs dice to roll. Try /r 2d6+8.`);
  return new Roll(formula).toMessage({ speaker, flavor }, { [modeKey()]: mode });
}

export function chatInput(): HTMLElement {
  const input = html("input", {
    id: "chat-message",
    type: "text",
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 2d6+8",
  });
  const modes = MODES.map((mode) => [mode[version()], mode.label] as const);
  const picker = select({ id: "roll-privacy", "aria-label": "Who sees your rolls" }, modes, currentMode(), (mode) =>
    game.settings.set("core", modeKey(), mode),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text) void attempt(() => send(text).catch((error) => ((input.value ||= text), Promise.reject(error))));
  };
  return html("form", { class: "chat-form", autocomplete: "off", submit }, picker, input);
}
