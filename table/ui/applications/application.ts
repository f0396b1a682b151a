import { closest } from "../dom.ts";
import { Hooks } from "../../client/hooks.ts";
import { localize } from "../localize.ts";
import { notifications } from "../notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import { Frame, raise } from "./frame.ts";
import { lineage, mergeOptions } from "./options.ts";
import type { Data, FormOptions, HeaderControl, Options, Position, RenderOptions, TabGroup } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();
let created = 0;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { title: "", icon: "", resizable: false, contentClasses: [], controls: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  tabGroups: Record<string, string | undefined> = {};
  #frame: Frame | undefined;
  #lastPosition: Position = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
  }

  _initializeApplicationOptions(options: Data): Options {
    const defaults = lineage(this).map(
      (each) => (Object.hasOwn(each, "DEFAULT_OPTIONS") && each.DEFAULT_OPTIONS) || {},
    );
    return [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(++created) }) as Options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localize(this.options.window.title);
  }
  get window(): Frame {
    if (!this.#frame) throw new Error(`${this.constructor.name} has no window until it is rendered.`);
    return this.#frame;
  }
  get element(): HTMLElement {
    return this.#frame?.element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : (this.element?.querySelector("form") ?? null);
  }
  get rendered(): boolean {
    return this.element?.isConnected ?? false;
  }
  get position(): Position {
    return this.#frame?.position ?? this.options.position;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.#lastPosition = this.position;
      this.element.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work).then(() => this);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) await this._renderFrame(options);
    this._replaceHTML(result, this.window.content, options);
    this.window.showControls(this._getHeaderControls().filter((control) => this.#isVisible(control)));
    if (options.isFirstRender) await this.#open();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    this.#announce("render", this.element, context, options);
  }

  #isVisible({ visible = true }: HeaderControl): boolean {
    return typeof visible === "function" ? visible.call(this) : visible;
  }

  async #open(): Promise<void> {
    await instances.get(this.id)?.close();
    instances.set(this.id, this);
    this.window.title.textContent = this.title;
    document.body.append(this.element);
    this.setPosition(this.#lastPosition);
    (this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element).focus({ preventScroll: true });
  }

  #announce(event: string, ...details: unknown[]): void {
    for (const { name } of lineage(this).slice(0, -1)) Hooks.callAll(event + name, this, ...details);
    this.dispatchEvent(new Event(event));
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    this.#frame = new Frame(this.id, this.options);
    this._attachFrameListeners();
    return this.element;
  }

  _attachFrameListeners(): void {
    const { element, options } = this;
    element.addEventListener("click", (event) => this.#act(event));
    element.addEventListener("auxclick", (event) => this.#act(event));
    if (options.tag !== "form") return;
    element.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #act(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(): Promise<void> {
    const { form } = this;
    if (form) await this.options.form.handler?.call(this, new Event("submit"), form, new FormDataExtended(form));
  }

  setPosition(position: Position = {}): Position {
    return this.window.place(position);
  }

  bringToFront(): void {
    raise(this.element);
  }

  changeTab(tab: string, group: string): void {
    const marked = [...this.element.querySelectorAll<HTMLElement>(`:is(.tab, .tabs > *)[data-group="${group}"]`)];
    if (!marked.some((each) => each.dataset.tab === tab && each.matches(".tabs > *"))) {
      throw new Error(`There is no tab "${tab}" of group "${group}" directly inside a .tabs element.`);
    }
    for (const each of marked) {
      const active = each.classList.toggle("active", each.dataset.tab === tab);
      if (each.matches(".tabs > button")) each.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
  }

  _getTabsConfig(group: string): TabGroup | undefined {
    return (this.constructor as typeof ApplicationV2).TABS[group];
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(entries);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot be rendered: it has no _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot be rendered: it has no _replaceHTML.`);
  }
  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _canRender(_options: RenderOptions): false | void {}
  _configureRenderOptions(_options: RenderOptions): void {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
