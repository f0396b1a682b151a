export type Data = Record<string, unknown>;

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}
export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;
export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
}
export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormData & { object: Data }) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}
export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: { title: string; icon: string; resizable: boolean; contentClasses: string[]; controls: HeaderControl[] };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
  form: FormOptions;
  position: Position;
}
export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}
export interface TabGroup {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

const isPlain = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Objects merge and arrays join, so a subclass adds to its parents' classes and actions. */
export function mergeOptions(into: Data, from: Data): Data {
  const merged = { ...into };
  for (const [key, value] of Object.entries(from)) {
    const present = merged[key];
    if (Array.isArray(value)) merged[key] = Array.isArray(present) ? [...present, ...value] : [...value];
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(present) ? present : {}, value) : value;
  }
  return merged;
}

/** An instance's class and that class's parents, nearest first. */
export function lineage(instance: object): { name: string; DEFAULT_OPTIONS?: Data }[] {
  const classes = [];
  for (let each = instance.constructor; each !== Function.prototype; each = Object.getPrototypeOf(each)) {
    classes.push(each);
  }
  return classes;
}
