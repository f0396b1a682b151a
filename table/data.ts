/** Plain data, as the server and its tabs both handle it. */
import type { Data, Source } from "./protocol.ts";

/** True for an object literal from any realm: headless tabs each have their own `Object`. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function clone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(clone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key in value) copy[key] = clone(value[key]);
  return copy as T;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}

/** Objects merge and all else is replaced; `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.endsWith("__proto__") || value === undefined) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = isPlain(value) ? applyChanges({}, value) : clone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = clone(value);
  }
  return target;
}

/** The least that `applyChanges` needs to turn `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (value === undefined || equal(old, value)) continue;
    changes[key] = isPlain(old) && isPlain(value) ? changesBetween(old, value) : value;
  }
  return changes;
}

const indexes = new WeakMap<Source[], Map<string, Source>>();

function indexOf(list: Source[]): Map<string, Source> {
  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = new Map(list.map((source) => [source._id, source]))));
  return index;
}

/** Lists of documents are indexed, so that a write costs the same in a world of any size. */
export function findIn(list: Source[], id: string): Source | undefined {
  return indexOf(list).get(id);
}

/** It takes the place of one with the same id. */
export function addTo(list: Source[], source: Source): void {
  removeFrom(list, source._id);
  indexOf(list).set(source._id, source);
  list.push(source);
}

export function removeFrom(list: Source[], id: string): void {
  const source = findIn(list, id);
  if (!source) return;
  list.splice(list.lastIndexOf(source), 1);
  indexOf(list).delete(id);
}

/** A seeded generator of numbers from 0 up to 1 (mulberry32). */
export function seededRandom(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
