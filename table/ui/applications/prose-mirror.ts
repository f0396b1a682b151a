import { clean } from "../clean.ts";
import { fill, html, iconButton } from "../dom.ts";

/** Stands in for the rich text editor: the same value and `change` event, edited as plain markup. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  value = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
    for (const control of this.querySelectorAll("button, textarea")) control.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    this.value = this.getAttribute("value") ?? "";
    if (!this.hasAttribute("toggled")) this.#edit();
    else {
      const shown = html("div", { class: "editor-content" }, clean(this.innerHTML));
      fill(
        this,
        shown,
        iconButton("Edit", "pen-to-square", () => this.#edit().focus(), { class: "icon toggle" }),
      );
    }
    this.disabled = this.hasAttribute("disabled");
  }

  #edit(): HTMLTextAreaElement {
    const area = html("textarea", { class: "editor-content", "aria-label": this.ariaLabel ?? "Text" }, this.value);
    area.addEventListener("input", () => (this.value = area.value));
    fill(
      this,
      area,
      iconButton("HTML view", "code", () => this.#editSource(), { class: "icon toggle" }),
    );
    return area;
  }

  /** As in Foundry, what is typed here reaches `value` only once this view is left. */
  #editSource(): void {
    const area = html("textarea", { "aria-label": "HTML" }, this.value);
    const source = Object.defineProperty(document.createElement("code-mirror"), "value", { get: () => area.value });
    const leave = (): void => {
      this.value = area.value;
      this.#edit();
    };
    fill(source, area);
    fill(this, source, iconButton("Leave the HTML view", "code", leave, { class: "icon toggle" }));
  }
}
