import type { Data } from "./options.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(control: Control, text: string): unknown {
  const numeric = control.type === "number" || control.type === "range";
  const type = control.dataset.dtype ?? (numeric ? "Number" : "String");
  if (type === "Number") return text.trim() === "" ? null : Number(text);
  if (type === "Boolean") return text === "true";
  return type === "JSON" ? JSON.parse(text) : text.trim();
}

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(control, option.value));
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value")) return control.checked;
    return control.checked ? cast(control, control.value) : null;
  }
  return cast(control, control.value);
}

/** Every named, enabled control of a form, typed, in `object` under its flat name. A repeated name gives a list. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]")];
    const usable = controls.filter((control) => !control.matches(":disabled, [readonly]"));
    for (const name of new Set(usable.map((control) => control.name))) {
      const group = usable.filter((control) => control.name === name);
      const isRadio = group[0]?.type === "radio";
      const values = group.filter((control) => !isRadio || control.matches(":checked")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? "img"] = image.getAttribute("src");
    }
  }
}
