/** `foundry.utils` */
import { clone, equal, isPlain } from "../data.ts";
import type { Data } from "../protocol.ts";

export { Collection } from "./collection.ts";

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const deepClone = clone;
export const objectsEqual = equal;

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export function randomID(length = 16): string {
  let id = "";
  while (id.length < length) id += ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)];
  return id;
}

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => key === "__proto__" || key === "prototype")) return false;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((inner, key) => (inner[key] ??= {}) as Data, object as Data);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const key in value) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

interface MergeOptions {
  inplace?: boolean;
  overwrite?: boolean;
  insertKeys?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T {
  const { inplace = true, overwrite = true, insertKeys = true } = options;
  const target = (inplace ? original : clone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = target[key];
    if (isPlain(present) && isPlain(value)) mergeObject(present, value, { overwrite });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target as T;
}

export function diffObject(original: Data, other: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    const both = isPlain(old) && isPlain(value);
    const inner = both ? diffObject(old, value) : value;
    if (both ? !isEmpty(inner) : !equal(old, value)) difference[key] = inner;
  }
  return difference;
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, ms: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), ms);
  };
}
