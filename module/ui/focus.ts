// Foundry runs no key binding while a field or a form's button has the focus, and takes Tab and Space otherwise.

const MOVING_KEYS = ["Tab", "Space", "Enter"];
/** What tells a control from its neighbours, and is the same after a redraw. */
const KEYS = [
  "id",
  "aria-label",
  "data-message-id",
  "data-target",
  "data-focus",
  "data-control",
  "data-choice",
  "data-count",
];

/** The control that the keyboard was last on, outside Footing's dialogs. */
let last: { control: HTMLElement; selector?: string; card?: string } | undefined;

function keysOf(element: Element): string {
  return KEYS.filter((key) => element.hasAttribute(key))
    .map((key) => `[${key}="${CSS.escape(element.getAttribute(key) ?? "")}"]`)
    .join("");
}

function selectorOf(element: Element | null): string {
  return !element ? "" : `${element.id ? "" : selectorOf(element.parentElement)} ${keysOf(element)}`;
}

function remember({ target }: Event): void {
  const control = target as HTMLElement;
  if (!control.closest || control.closest(".footing-dialog")) return;
  const card = control.closest(".footing-card");
  const selector = keysOf(control) ? selectorOf(control) : undefined;
  last = control.matches("body") ? undefined : { control, selector, card: card ? selectorOf(card) : undefined };
}

/** Gives back a focus that was lost: to the same control, or else to its card's next answer, or to the card. */
export function restoreFocus(within?: HTMLElement): void {
  if (!last) return;
  const { control, selector, card } = last;
  const page = control.ownerDocument;
  const onCard = [".footing-answer.recommended", ".footing-answer", ".footing-card"].map(
    (to) => card && `${card} ${to}`,
  );
  for (const next of [control, ...[selector, ...onCard].map((each) => each && page.querySelector<HTMLElement>(each))]) {
    if (page.activeElement !== page.body) return;
    if (!next || within?.contains(next) === false) continue;
    if (next.matches(".footing-card")) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  }
}

const CONTROLS = "button, input, select, textarea, [tabindex='0']";

function keyOf({ dataset }: HTMLElement): string | undefined {
  return dataset.field ?? dataset.focus;
}

/** Redraws with the focus on the same control. If that has gone, the nearest that is left takes it. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const controls = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const before = controls();
  const at = before.indexOf(root.ownerDocument.activeElement as HTMLElement);
  redraw();
  const focused = before[at];
  if (!focused || focused.isConnected) return;
  const now = new Map(controls().map((control) => [keyOf(control), control]));
  const byNearness = before.toSorted((a, b) => Math.abs(before.indexOf(a) - at) - Math.abs(before.indexOf(b) - at));
  for (const key of byNearness.map(keyOf)) {
    const next = key === undefined ? undefined : now.get(key);
    // One that is disabled, or on a hidden tab, does not take it.
    next?.focus({ preventScroll: true });
    if (next?.matches(":focus")) return;
  }
}

/** Footing's controls ask for the moving keys as they are pressed, which leaves the board's other keys working. */
function onKey(event: KeyboardEvent): void {
  remember(event);
  const control = event.target as Partial<HTMLElement>;
  if (!control.dataset || !control.closest?.(".footing")) return;
  if (MOVING_KEYS.includes(event.code)) control.dataset.keyboardFocus = "true";
  else delete control.dataset.keyboardFocus;
  // A held key would press whichever button gets the focus next.
  if (event.repeat && event.key === "Enter" && control.closest("button")) event.preventDefault();
}

/** A button that the pointer has clicked lets go of the keys. */
function onClick({ target, detail }: MouseEvent): void {
  const control = (target as Partial<HTMLElement>).closest?.<HTMLElement>(".footing button");
  if (detail === 0 || !control || control.closest(".footing-dialog")) return;
  control.blur();
  last = undefined;
}

function onPointer({ target }: PointerEvent): void {
  if (!(target as Partial<HTMLElement>).closest?.(".footing-dialog")) last = undefined;
}

export function registerFocus(): void {
  const options = { capture: true };
  globalThis.addEventListener?.("keydown", onKey, options);
  globalThis.addEventListener?.("focusin", remember, options);
  globalThis.addEventListener?.("pointerdown", onPointer, options);
  globalThis.addEventListener?.("click", onClick, options);
}
