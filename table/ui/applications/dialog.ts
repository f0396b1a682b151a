import { clean } from "../clean.ts";
import { fill, html, icon } from "../dom.ts";
import { localize } from "../localize.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { type Data, mergeOptions, type Options } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}
interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };
  declare readonly options: Options & DialogOptions;

  constructor(options: DialogOptions = {}) {
    super(options);
    if (!this.options.buttons?.length) throw new Error("A dialog needs at least one button.");
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    const body = html("div", { class: "dialog-content standard-form" });
    if (typeof content === "string") body.append(clean(content));
    else if (content.localName !== "div" || content.attributes.length > 0) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    } else body.innerHTML = content.innerHTML; // Copied as markup, so listeners are lost.
    const first = buttons.find((each) => each.default) ?? buttons[0];
    const row = buttons.map((each) => this.#button(each, each === first));
    const submit = (event: SubmitEvent) => event.preventDefault();
    return html(
      "form",
      { class: "dialog-form standard-form", submit },
      body,
      html("footer", { class: "form-footer" }, ...row),
    );
  }

  #button(config: DialogButton, autofocus: boolean): HTMLButtonElement {
    const { action, label, type = "submit", disabled } = config;
    const element = html("button", { type, class: config.class, "data-action": action, autofocus, disabled });
    element.addEventListener("click", (event) => {
      event.preventDefault();
      if (!this.options.actions[action]) void this.#press(config, element, event);
    });
    return fill(element, config.icon && icon(config.icon), html("span", {}, localize(label)));
  }

  async #press(config: DialogButton, element: HTMLButtonElement, event: Event): Promise<void> {
    const result = (await config.callback?.(event, element, this)) ?? config.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    fill(content, form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  static wait({ render, close, rejectClose, ...options }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown) => (await options.submit?.(result, dialog), resolve(result));
      const dialog: DialogV2 = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeOptions({ position: { width: 400 }, buttons: [confirm, ...buttons] }, options));
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait(mergeOptions({ position: { width: 400 }, buttons: [...answers, ...buttons] }, options));
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}

/** The table's own questions, built from elements so that names stay text. */
export async function ask(title: string, label: string, ...content: Node[]): Promise<Data | null> {
  const options = { window: { title }, content: html("div", {}, ...content), ok: { label } };
  return (await DialogV2.input(options)) as Data | null;
}

export const formGroup = (label: string, control: HTMLElement, hint?: string): HTMLElement =>
  html(
    "div",
    { class: "form-group" },
    html("label", { class: "field" }, html("span", {}, label), control),
    hint && html("p", { class: "hint" }, hint),
  );
