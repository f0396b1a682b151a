// Guards for the library functions. Their errors are for programmers, and name the field.
import { type HouseTable, type HouseValues, houseDefaults } from "../engine/house.ts";

const LONGEST_LIST = 100_000;

function reject(field: string, wanted: string, value: unknown): never {
  const given =
    typeof value === "string" ? `"${value.slice(0, 40)}"` : typeof value === "number" ? value : typeof value;
  throw new RangeError(`${field} must be ${wanted}, not ${given}`);
}

export interface Bounds {
  min?: number;
  max?: number;
  whole?: boolean;
}

export function expectNumber(field: string, value: unknown, { min, max, whole }: Bounds = {}): number {
  if (typeof value !== "number" || !Number.isFinite(value)) reject(field, "a finite number", value);
  if (whole && !Number.isInteger(value)) reject(field, "a whole number", value);
  if (min !== undefined && value < min) reject(field, `at least ${min}`, value);
  if (max !== undefined && value > max) reject(field, `at most ${max}`, value);
  return value;
}

/** A modifier: 0 when it is left out. */
export function optionalNumber(field: string, value: unknown, bounds: Bounds = {}): number {
  return value === undefined ? 0 : expectNumber(field, value, bounds);
}

export function optionalFlag(field: string, value: unknown): boolean {
  if (value !== undefined && typeof value !== "boolean") reject(field, "true or false", value);
  return value ?? false;
}

export function expectName<T extends string>(field: string, value: unknown, names: readonly T[]): T {
  return names.find((name) => name === value) ?? reject(field, `one of ${names.join(", ")}`, value);
}

export function expectObject<T>(field: string, value: T): T & object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) reject(field, "an object", value);
  return value;
}

export function expectList(field: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) reject(field, "a list", value);
  if (value.length > LONGEST_LIST) reject(field, `at most ${LONGEST_LIST} long`, value.length);
  return Array.from(value);
}

export function expectFaces(field: string, value: unknown, faces: number): number[] {
  return expectList(field, value).map((face, index) =>
    expectNumber(`${field}[${index}]`, face, { min: 1, max: faces, whole: true }),
  );
}

/** The defaults of a house table, with the caller's overrides checked and laid over them. */
export function expectHouse<H extends HouseValues>(table: HouseTable<H>, overrides: Partial<H> = {}): H {
  const house: HouseValues = houseDefaults(table);
  const rules: HouseTable = table as HouseTable;
  for (const [key, value] of Object.entries(expectObject("house", overrides))) {
    const rule = rules[expectName("a key of house", key, Object.keys(rules))];
    if (value === undefined || !rule) continue;
    house[key] =
      "min" in rule
        ? expectNumber(`house.${key}`, value, { min: rule.min, max: rule.max, whole: rule.step === 1 })
        : optionalFlag(`house.${key}`, value);
  }
  return house as H;
}
