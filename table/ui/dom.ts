export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | undefined | ((event: never) => unknown);
export type Attributes = Record<string, Attribute>;

/** Sets attributes; a function becomes the listener for the event that its key names. */
export function assign<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

export const icon = (name: string): HTMLElement =>
  html("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (label: string, iconName: string, click: (event: MouseEvent) => unknown, more: Attributes = {}) =>
  html("button", { type: "button", click, ...more }, icon(iconName), html("span", {}, label));

export const iconButton = (label: string, iconName: string, click: (event: MouseEvent) => unknown, more?: Attributes) =>
  html(
    "button",
    { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label, click, ...more },
    icon(iconName),
  );

export function select(
  attributes: Attributes,
  choices: Iterable<readonly [value: string, label: string]>,
  current: string,
  choose?: (value: string) => unknown,
): HTMLSelectElement {
  const options = [...choices].map(([value, label]) => html("option", { value, selected: value === current }, label));
  const element = html("select", attributes, ...options);
  if (choose) element.addEventListener("change", () => choose(element.value));
  return element;
}

export function parse(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const isTyping = (): boolean => document.activeElement?.matches("input, select, textarea") ?? false;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** Follows one pointer from its press to its release, wherever on the page it goes. */
export function followPointer(
  move: (event: PointerEvent) => void,
  release?: (event: PointerEvent) => void,
): () => void {
  const following = new AbortController();
  const { signal } = following;
  const stop = () => following.abort();
  addEventListener("pointermove", move, { signal });
  addEventListener("pointercancel", stop, { signal });
  addEventListener("pointerup", (event) => (stop(), release?.(event)), { signal });
  return stop;
}

/** Refills an element, and gives the focus back to the control with the same `data-focus` key. */
export function refill(element: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && element.contains(focused) ? focused.dataset.focus : undefined;
  fill(element, ...children);
  if (key) element.querySelector<HTMLElement>(`[data-focus="${CSS.escape(key)}"]`)?.focus();
}

/** Runs `work` once for any number of calls in the same task. */
export function batched(work: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => ((due = false), work()));
  };
}
