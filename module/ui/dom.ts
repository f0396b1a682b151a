import { formatLength, formatNumber, translate } from "../foundry/i18n.ts";
import { type Text, type TextArgument, text } from "../rules/engine/text.ts";

export type Content = Node | string | false | undefined | Content[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodes(content: Content): (Node | string)[] {
  return Array.isArray(content) ? content.flatMap(nodes) : content ? [content] : [];
}

/** Builds an element. Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classOrAttributes: string | Attributes,
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  const attributes = typeof classOrAttributes === "string" ? { class: classOrAttributes } : classOrAttributes;
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...nodes(content));
  return made;
}

export function fill(parent: Element | null, ...content: Content[]): void {
  parent?.replaceChildren(...nodes(content));
}

export function icon(name: string): HTMLElement {
  return element("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function button(attributes: Attributes, onClick: (event: MouseEvent) => void, ...content: Content[]) {
  const made = element("button", { type: "button", ...attributes }, content);
  // The second half of a double click could land on whatever button has taken this one's place.
  made.addEventListener("click", (event) => event.detail < 2 && onClick(event));
  return made;
}

/** A line that stands out: a state, a warning or a refusal. */
export function banner(kind: string, symbol: string, ...content: Content[]): HTMLElement {
  return element("p", `footing-banner ${kind}`, icon(symbol), element("span", "", content));
}

export function uiText(key: string, args?: Record<string, TextArgument>): Text {
  return text(`ui.${key}`, args);
}

export function translateUi(key: string, args?: Record<string, TextArgument>): string {
  return translate(uiText(key, args));
}

export function numeral(value: number, signed = false): string {
  return `${value < 0 ? "−" : signed ? "+" : ""}${formatNumber(Math.abs(value))}`;
}

export function signedLength(metres: number, scene?: Scene.Implementation): string {
  return `${metres < 0 ? "−" : "+"}${formatLength(Math.abs(metres), scene)}`;
}
