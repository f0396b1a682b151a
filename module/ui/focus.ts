const MOVING_KEYS = ["Tab", "Space", "Enter"];

/**
 * Foundry takes Tab and Space for the board unless a field or a form's button has the focus. Footing's other controls
 * ask for those keys as they are pressed, so that a click on a card leaves the board's other keys working.
 */
export function registerFocus(): void {
  const claim = ({ target, code }: KeyboardEvent): void => {
    const control = target as Partial<HTMLElement>;
    if (!control.dataset || !control.closest?.(".footing")) return;
    if (MOVING_KEYS.includes(code)) control.dataset.keyboardFocus = "true";
    else delete control.dataset.keyboardFocus;
  };
  globalThis.addEventListener?.("keydown", claim, { capture: true });
}
