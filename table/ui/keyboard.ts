import { canvas } from "../client/canvas.ts";
import { game } from "../client/game.ts";
import { instances } from "./applications/application.ts";
import { isTyping } from "./dom.ts";
import { attempt } from "./notifications.ts";

export interface Binding {
  key: string;
  modifiers?: string[];
}
export interface KeyAction {
  name: string;
  hint?: string;
  restricted?: boolean;
  reservedModifiers?: string[];
  onDown?: (context: object) => unknown;
}

export const modifiersOf = (event: KeyboardEvent): string[] =>
  [event.altKey && "Alt", (event.ctrlKey || event.metaKey) && "Control", event.shiftKey && "Shift"].filter(
    (name) => name !== false,
  );

export const splitId = (id: string): [string, string] => [id.slice(0, id.indexOf(".")), id.slice(id.indexOf(".") + 1)];

export const keyActions = (): [string, KeyAction][] =>
  ([...game.keybindings.actions] as [string, KeyAction][]).filter(([, action]) => !action.restricted || game.user.isGM);

export function bindingsOf(id: string): Binding[] {
  return (
    JSON.parse(localStorage.getItem(`table.keys.${id}`) ?? "null") ?? game.keybindings.actions.get(id)?.editable ?? []
  );
}

export function rebind(id: string, bindings: Binding[]): void {
  localStorage.setItem(`table.keys.${id}`, JSON.stringify(bindings));
}

function matches(
  { key, modifiers = [] }: Binding,
  { reservedModifiers = [] }: KeyAction,
  event: KeyboardEvent,
): boolean {
  const held = modifiersOf(event);
  const allowed = [...modifiers, ...reservedModifiers];
  return (
    key === event.code && modifiers.every((name) => held.includes(name)) && held.every((name) => allowed.includes(name))
  );
}

/** Offers a key to the packages' bindings, and says whether one of them took it. */
function offerToPackages(event: KeyboardEvent): boolean {
  const context = { event, key: event.code, isShift: event.shiftKey, isControl: event.ctrlKey, isAlt: event.altKey };
  return keyActions().some(
    ([id, action]) =>
      !event.repeat && bindingsOf(id).some((each) => matches(each, action, event)) && action.onDown?.(context),
  );
}

function closeWindows({ key, repeat }: KeyboardEvent): boolean {
  if (key !== "Escape" || repeat) return false;
  const open = [...instances.values()];
  for (const each of open) void attempt(() => each.close());
  return open.length > 0;
}

function undo(event: KeyboardEvent): boolean {
  const isUndo = event.code === "KeyZ" && modifiersOf(event).join() === "Control";
  if (isUndo) void attempt(canvas.tokens.undoHistory);
  return isUndo;
}

/** Foundry leaves the keys to a field, a form's button, and an element that asks for them. */
function hasFocus(): boolean {
  return isTyping() || !!document.activeElement?.matches('form button, [data-keyboard-focus="true"]');
}

/** Otherwise Tab selects the next token and Space pauses the game, even from within a package's card or window. */
function isTakenByCore({ code }: KeyboardEvent): boolean {
  const focused = document.activeElement;
  return ["Tab", "Space"].includes(code) && !!focused?.closest(`.${game.system.id}`);
}

/** Each handler says whether it took the key. */
export function listenToKeyboard(...handlers: ((event: KeyboardEvent) => boolean)[]): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || hasFocus()) return;
    const all = [offerToPackages, ...handlers, undo, closeWindows, isTakenByCore];
    if (all.some((handler) => handler(event))) event.preventDefault();
  });
}
