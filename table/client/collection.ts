import { offerClass } from "./surface.ts";

/** A Map that iterates over its values. */
export class Collection<T> {
  readonly #map: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#map = new Map(entries);
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#map.values();
  }
  get size(): number {
    return this.#map.size;
  }
  get contents(): T[] {
    return [...this.#map.values()];
  }
  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#map.get(id ?? "");
    if (strict && value === undefined) throw new Error(`The key ${id} does not exist in the collection.`);
    return value;
  }
  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  has(id: string): boolean {
    return this.#map.has(id);
  }
  set(id: string, value: T): this {
    this.#map.set(id, value);
    return this;
  }
  delete(id: string): boolean {
    return this.#map.delete(id);
  }
  clear(): void {
    this.#map.clear();
  }
  keys(): MapIterator<string> {
    return this.#map.keys();
  }
  values(): MapIterator<T> {
    return this.#map.values();
  }
  entries(): MapIterator<[string, T]> {
    return this.#map.entries();
  }
  find(test: (value: T) => unknown): T | undefined {
    for (const value of this) if (test(value)) return value;
    return undefined;
  }
  some(test: (value: T) => unknown): boolean {
    return this.find(test) !== undefined;
  }
  every(test: (value: T) => unknown): boolean {
    return !this.some((value) => !test(value));
  }
  filter(test: (value: T, index: number) => unknown): T[] {
    return [...this].filter(test);
  }
  map<U>(transform: (value: T, index: number) => U): U[] {
    return [...this].map(transform);
  }
  reduce<U>(step: (sum: U, value: T) => U, initial: U): U {
    return [...this].reduce(step, initial);
  }
  forEach(visit: (value: T) => unknown): void {
    for (const value of this) visit(value);
  }
  toJSON(): T[] {
    return [...this];
  }
}
offerClass("Collection", Collection);
