import { clamp, fill, followPointer, html, icon, iconButton } from "../dom.ts";
import { localize } from "../localize.ts";
import type { HeaderControl, Options, Position } from "./options.ts";

let topmost = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");

/** An application's window: it can be dragged and resized, and never leaves the viewport. */
export class Frame {
  readonly element: HTMLElement;
  readonly title = html("h1", { class: "window-title" });
  readonly header = html("header", { class: "window-header", role: "none" });
  readonly controls = html("span", { class: "window-controls" });
  readonly close = iconButton("Close window", "xmark", () => {}, {
    class: "header-control icon",
    "data-action": "close",
  });
  readonly content: HTMLElement;
  readonly position: Position;

  constructor(id: string, options: Options) {
    const { window } = options;
    this.position = { ...options.position };
    this.content = html("section", { class: ["window-content", ...window.contentClasses].join(" ") });
    this.title.id = `${id}-title`;
    fill(this.header, window.icon && icon(`window-icon ${window.icon}`), this.title, this.controls, this.close);
    this.element = html(
      options.tag,
      { id, class: [...new Set(["application", ...options.classes])].join(" "), "aria-labelledby": this.title.id },
      this.header,
      this.content,
      window.resizable && html("div", { class: "window-resize-handle", pointerdown: this.#resize }),
    );
    if (options.tag === "div") this.element.role = "dialog";
    this.element.tabIndex = -1;
    this.header.addEventListener("pointerdown", this.#drag);
    this.element.addEventListener("pointerdown", () => raise(this.element), { capture: true });
    new ResizeObserver(() => this.place()).observe(this.element);
  }

  showControls(controls: HeaderControl[]): void {
    const buttons = controls.map(({ label, icon: name, action }) =>
      iconButton(localize(label), name, () => {}, { class: "header-control icon", "data-action": action }),
    );
    fill(this.controls, ...buttons);
  }

  place(change: Position = {}): Position {
    const position = Object.assign(this.position, change);
    if (!this.element.isConnected) return position;
    const { style } = this.element;
    style.width = pixels(position.width);
    style.height = pixels(position.height);
    const spareX = innerWidth - this.element.offsetWidth;
    const spareY = innerHeight - this.element.offsetHeight;
    position.left = clamp(position.left ?? spareX / 2, 0, spareX);
    position.top = clamp(position.top ?? spareY / 2, 0, spareY);
    style.left = pixels(position.left);
    style.top = pixels(position.top);
    return position;
  }

  #drag = (start: PointerEvent): void => {
    if (start.target instanceof Element && start.target.closest("button, input, label")) return;
    const { left, top } = this.element.getBoundingClientRect();
    followPointer(({ x, y }) => this.place({ left: left + x - start.x, top: top + y - start.y }));
  };

  #resize = (start: PointerEvent): void => {
    start.preventDefault();
    const { width, height } = this.element.getBoundingClientRect();
    followPointer(({ x, y }) => this.place({ width: width + x - start.x, height: height + y - start.y }));
  };
}
