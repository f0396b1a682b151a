import { game } from "../../client/game.ts";
import type { Data } from "../../protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { formGroup } from "../applications/dialog.ts";
import { assign, button, html, refill, select } from "../dom.ts";
import { type Binding, bindingsOf, type KeyAction, keyActions, modifiersOf, rebind, splitId } from "../keyboard.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";
import { watch } from "../watch.ts";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  choices?: Record<string, string>;
}
interface Menu extends Data {
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: typeof ApplicationV2;
}
const BOARD_KEYS = {
  "Tab, Space": "Reach a token, select it",
  Enter: "Open its sheet",
  M: "Open its menu",
  T: "Target it (Shift adds a target)",
  Arrows: "Move the selected token",
  "Q, E": "Turn it",
  "1 to 0": "Use the hotbar",
  "Ctrl+Z": "Take a move back",
  Escape: "Close every window",
};

export function settingControl(id: string, { choices }: Setting): HTMLInputElement | HTMLSelectElement {
  const value = game.settings.get(...splitId(id));
  const save = (next: unknown) => attempt(() => game.settings.set(...splitId(id), next));
  const attributes = { name: id, "data-focus": id };
  const labelled = Object.entries(choices ?? {}).map(([key, label]) => [key, localize(label)] as const);
  if (choices) return select(attributes, labelled, String(value), save);
  const input = html("input", attributes);
  if (typeof value === "boolean")
    return assign(input, { type: "checkbox", checked: value, change: () => save(input.checked) });
  const change = () => input.reportValidity() && save(typeof value === "number" ? input.valueAsNumber : input.value);
  const kind = typeof value === "number" ? { type: "number", step: "any", required: true } : { type: "text" };
  return assign(input, { ...kind, value: String(value), change });
}

function drawMenu([id, { label, hint, icon = "gear", type: Window }]: [string, Menu]): HTMLElement {
  const open = button(localize(label), icon, () => attempt(() => new Window().render({ force: true })), {
    "data-key": id,
  });
  return html("div", { class: "form-group" }, open, hint && html("p", { class: "hint" }, localize(hint)));
}

const spell = ({ key, modifiers = [] }: Binding): string => [...modifiers, key.replace(/^(Key|Digit)/, "")].join("+");

function drawBinding([id, { name }]: [string, KeyAction]): HTMLElement {
  const input = html("input", { type: "text", readonly: true, placeholder: "Press a key", "data-binding": id });
  const show = () => (input.value = bindingsOf(id).map(spell).join(", "));
  input.addEventListener("keydown", (event) => {
    if (["Tab", "Escape", "Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    event.preventDefault();
    const bindings = event.key === "Backspace" ? [] : [{ key: event.code, modifiers: modifiersOf(event) }];
    rebind(id, bindings);
    show();
  });
  show();
  return formGroup(localize(name), input);
}

export function settings(): HTMLElement {
  const element = html("section", { id: "settings" });
  const draw = () => {
    const { isGM } = game.user;
    const offered = ([...game.settings.settings] as [string, Setting][]).filter(
      ([, { config, scope }]) => config && (isGM || scope !== "world"),
    );
    const menus = ([...game.settings.menus] as [string, Menu][]).filter(([, { restricted }]) => isGM || !restricted);
    refill(
      element,
      html("h2", {}, "Settings"),
      ...offered.map(([id, setting]) =>
        formGroup(localize(setting.name ?? id), settingControl(id, setting), localize(setting.hint ?? "")),
      ),
      ...menus.map(drawMenu),
      html("h2", {}, "Keys"),
      html("p", { class: "hint" }, "To change a key, click its box and press the new one."),
      ...keyActions().map(drawBinding),
      html(
        "dl",
        { class: "keys" },
        ...Object.entries(BOARD_KEYS).flatMap(([keys, use]) => [html("dt", {}, keys), html("dd", {}, use)]),
      ),
    );
  };
  watch(draw, ["Setting"]);
  return element;
}
