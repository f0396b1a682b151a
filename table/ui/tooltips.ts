import { clean } from "./clean.ts";
import { clamp, closest, fill, html } from "./dom.ts";
import { localize } from "./localize.ts";

const DELAY_MS = 400;
const GAP = 6;
const tooltip = html("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
let owner: HTMLElement | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/** `data-tooltip` is a language key or markup, so a user's text belongs in `data-tooltip-text`. */
function contentOf({ dataset, ariaLabel }: HTMLElement): Node | string {
  if (dataset.tooltipHtml) return clean(dataset.tooltipHtml);
  return dataset.tooltipText ?? (dataset.tooltip ? clean(localize(dataset.tooltip)) : (ariaLabel ?? ""));
}

function show(element: HTMLElement): void {
  if (!element.isConnected || !fill(tooltip, contentOf(element)).textContent) return;
  tooltip.className = element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
  tooltip.showPopover();
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const { offsetWidth, offsetHeight, style } = tooltip;
  if (element.dataset.tooltipDirection === "RIGHT" && left + width + GAP + offsetWidth < innerWidth) {
    style.left = `${left + width + GAP}px`;
    style.top = `${clamp((top + bottom - offsetHeight) / 2, GAP, innerHeight - offsetHeight - GAP)}px`;
    return;
  }
  const fitsBelow = bottom + GAP + offsetHeight < innerHeight;
  style.left = `${clamp(left + (width - offsetWidth) / 2, GAP, innerWidth - offsetWidth - GAP)}px`;
  style.top = `${Math.max(0, fitsBelow ? bottom + GAP : top - GAP - offsetHeight)}px`;
}

function follow(element: HTMLElement | null): void {
  if (element === owner) return;
  owner = element;
  clearTimeout(timer);
  tooltip.hidePopover();
  if (element) timer = setTimeout(() => show(element), DELAY_MS);
}

/** Tooltips answer the pointer only, so a system cannot count on them for keyboard users. */
export function startTooltips(): void {
  document.body.append(tooltip);
  const selector = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
  addEventListener("pointerover", (event) => follow(closest(event, selector)));
  addEventListener("pointerdown", () => follow(null), { capture: true });
}
