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
