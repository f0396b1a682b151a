// What a user has opened on a card stays open when the card is drawn again, and a setting opens it on all cards.
import { warn } from "../../foundry/i18n.ts";
import { footing } from "../../foundry/package.ts";
import { type Content, element, translateUi } from "../dom.ts";

const SETTING = "showDice";

const toggled = new WeakMap<object, Map<string, boolean>>();

/** The package's id is known only at run time, so the setting is typed here. */
function settings(): {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): boolean;
  set(namespace: string, key: string, value: boolean): Promise<unknown>;
} {
  return game.settings as never;
}

export function registerFolds(onChange: () => void): void {
  const [name, hint] = ["FOOTING.settings.showDice.name", "FOOTING.settings.showDice.hint"];
  const config = { name, hint, scope: "client", config: true, type: Boolean, default: false, onChange };
  settings().register(footing().id, SETTING, config);
}

export function showsDice(): boolean {
  return settings().get(footing().id, SETTING);
}

export function showDiceBox(): HTMLElement {
  const box = element("input", { type: "checkbox", name: SETTING, checked: showsDice() });
  box.addEventListener("change", () => void settings().set(footing().id, SETTING, box.checked).catch(warn));
  return element("label", "footing-tick", box, translateUi("card.keepOpen"));
}

interface Fold {
  /** Tells it from the message's other folds. */
  key: string;
  class: string;
  /** How it is until the user says otherwise. */
  isOpen?: boolean;
}

export function fold(
  message: object,
  { key, isOpen, ...attributes }: Fold,
  summary: HTMLElement,
  ...content: Content[]
) {
  const chosen = toggled.get(message) ?? new Map<string, boolean>();
  toggled.set(message, chosen);
  const made = element("details", { ...attributes, open: chosen.get(key) ?? isOpen }, summary, content);
  // A toggle event would also come for a fold that is drawn open.
  summary.addEventListener("click", () => chosen.set(key, !made.open));
  return made;
}
