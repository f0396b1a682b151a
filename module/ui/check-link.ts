// `@Footing[hard]{The deck lurches}` in a journal is a link that calls for a footing check.
import { presetNamed } from "../foundry/chat/call-check.ts";
import { translate } from "../foundry/i18n.ts";
import { activeRuleSet, footing } from "../foundry/package.ts";
import { text } from "../rules/engine/text.ts";
import { callCheckAt } from "./dialogs/call-check.ts";
import { element, icon } from "./dom.ts";
import "./check-link.css";

function link([, difficulty = "", label]: RegExpMatchArray): HTMLElement {
  const preset = presetNamed(difficulty);
  const level = preset
    ? text(`check.preset.${preset}`, { difficulty: activeRuleSet().checkScale.presets[preset] })
    : { plain: difficulty.trim() };
  const words = translate(text("check.link", { level }));
  return element(
    "a",
    {
      class: "footing-check-link",
      role: "button",
      tabindex: 0,
      "data-difficulty": difficulty,
      "data-tooltip-text": words,
    },
    icon("shoe-prints"),
    label ?? words,
  );
}

function listen(root: HTMLElement): void {
  const made = root.querySelector<HTMLElement>(".footing-check-link");
  if (!made) return;
  const call = (): void => void callCheckAt(made.dataset.difficulty ?? "");
  // Handlers, not listeners: Foundry calls this again each time that the text is put on the page.
  made.onclick = (event) => (event.detail < 2 ? call() : undefined);
  made.onkeydown = (event) => (event.key === "Enter" && !event.repeat ? call() : undefined);
}

export function registerCheckLink(): void {
  const entry = {
    id: `${footing().id}-check`,
    pattern: /@Footing\[([^\]]{1,40})\](?:\{([^}]+)\})?/gi,
    enricher: async (match: RegExpMatchArray) => link(match),
    onRender: listen,
  };
  CONFIG.TextEditor.enrichers.push(entry);
}
