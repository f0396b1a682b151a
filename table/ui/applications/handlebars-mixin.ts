import { parse } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Data, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  root?: boolean;
}
type Parts = Record<string, Part>;

const within = (root: Element, selector: string) => (selector ? root.querySelector(selector) : root);

/** As in Foundry, only a control with an id or a name gets its focus back. */
function focusSelector(part: Element): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused && name ? `${focused.localName}[name="${CSS.escape(name)}"]` : undefined;
}

function swap(prior: Element, next: Element, { scrollable = [], root }: Part): void {
  const focused = focusSelector(prior);
  const scrolled = scrollable.map((selector) => [selector, within(prior, selector)?.scrollTop ?? 0] as const);
  // Chromium fires `change` at a focused input as it is removed; nobody has finished typing that value.
  prior.addEventListener("change", (event) => event.stopPropagation(), {
    capture: true,
    signal: AbortSignal.timeout(0),
  });
  if (root) prior.replaceChildren(...next.children);
  else prior.replaceWith(next);
  const shown = root ? prior : next;
  if (focused) shown.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  for (const [selector, top] of scrolled) within(shown, selector)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Parts = {};
    #described: Parts = {};
    readonly parts: Record<string, HTMLElement> = {};

    _configureRenderParts(_options: RenderOptions): Parts {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#described = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#described);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      await loadTemplates(Object.values(this.#described).flatMap((part) => [part.template, ...(part.templates ?? [])]));
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#described[id];
        if (!part) throw new Error(`${this.constructor.name} has no template part "${id}".`);
        const markup = parse(await renderTemplate(part.template, await this._preparePartContext(id, context, options)));
        if (!part.root && markup.children.length !== 1) {
          throw new Error(`Template part "${id}" of ${this.constructor.name} must render a single HTML element.`);
        }
        const element = part.root ? document.createElement("div") : (markup.firstElementChild as HTMLElement);
        if (part.root) element.append(markup);
        if (this.options.tag === "form" && (element.matches("form") || element.querySelector("form"))) {
          throw new Error(`Template part "${id}" of ${this.constructor.name} puts a form inside a form.`);
        }
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    /** A part that is no longer rendered stays in the window, as it does in Foundry. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const part = this.#described[id] as Part;
        const prior = part.root ? content : content.querySelector(`[data-application-part="${id}"]`);
        if (prior) swap(prior, element, part);
        else content.append(element);
        this._attachPartListeners(id, (this.parts[id] = part.root ? content : element), options);
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
