import { clean } from "./clean.ts";
import { button, clamp, html } from "./dom.ts";
import { localize } from "./localize.ts";

interface TourConfig {
  title: string;
  steps: { id: string; title: string; content: string; selector?: string }[];
}
const GAP = 12;

export class Tour {
  readonly config: TourConfig;
  /** It takes every click, so nothing else can be done during a step. */
  readonly #overlay = html("div", { class: "tour-overlay" });
  #box: HTMLElement | undefined;

  constructor(config: TourConfig) {
    this.config = config;
  }

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no tour at ${path}.`);
    return new this(await response.json());
  }

  async start(): Promise<void> {
    this.#show(0);
  }

  exit(): void {
    this.#box?.remove();
    this.#overlay.remove();
    document.querySelector(".tour-highlight")?.classList.remove("tour-highlight");
  }

  #show(index: number): void {
    this.exit();
    const { steps } = this.config;
    const step = steps[index];
    if (!step) return;
    const subject = step.selector ? document.querySelector(step.selector) : null;
    if (step.selector && !subject) throw new Error(`The tour step "${step.id}" points at nothing: ${step.selector}`);
    const next = button(index + 1 < steps.length ? "Next" : "Finish", "arrow-right", () => this.#show(index + 1));
    const box = html(
      "div",
      { class: "tour", role: "dialog", "aria-label": localize(this.config.title) },
      html("h2", {}, localize(step.title)),
      html("p", {}, clean(localize(step.content))),
      html(
        "footer",
        {},
        `${index + 1} of ${steps.length}`,
        button("Leave", "xmark", () => this.exit()),
        next,
      ),
    );
    document.body.append(this.#overlay, (this.#box = box));
    subject?.classList.add("tour-highlight");
    const { left, right, top } = subject?.getBoundingClientRect() ?? {};
    const spareX = innerWidth - box.offsetWidth;
    const spareY = innerHeight - box.offsetHeight;
    const beside = left && left > innerWidth / 2 ? left - box.offsetWidth - GAP : right && right + GAP;
    box.style.left = `${clamp(beside ?? spareX / 2, 0, spareX)}px`;
    box.style.top = `${clamp(top ?? spareY / 2, 0, spareY)}px`;
    next.focus();
  }
}
