// The library's door: the rules behind it trust their input. Its errors are for programmers, and name the field.
import { faultIn, loosely, type NumberRange } from "../engine/field.ts";
import { type HouseTable, type HouseValues, houseDefaults, houseField } from "../engine/house.ts";

/** Throws unless the value makes sense. */
export type Guard = (value: unknown, field: string) => void;
type Members<T> = Record<keyof T, Guard>;

const LONGEST_LIST = 100_000;

export function reject(field: string, wanted: string, value: unknown): never {
  const given =
    typeof value === "string" ? `"${value.slice(0, 40)}"` : typeof value === "number" ? value : typeof value;
  throw new RangeError(`${field} must be ${wanted}, not ${given}`);
}

export function number(range: Partial<NumberRange> = {}): Guard {
  const { min = -Infinity, max } = range;
  return (value, field) => {
    const fault = faultIn(value, range);
    if (fault === "outOfRange") reject(field, Number(value) < min ? `at least ${min}` : `at most ${max}`, value);
    if (fault) reject(field, fault === "notNumber" ? "a finite number" : "a whole number", value);
  };
}

export function optional(guard: Guard): Guard {
  return (value, field) => {
    if (value !== undefined) guard(value, field);
  };
}

/** Any number, or none. */
export const modifier = optional(number());

export const flag = optional((value, field) => typeof value === "boolean" || reject(field, "true or false", value));

export function oneOf(names: readonly string[]): Guard {
  return (value, field) => names.some((name) => name === value) || reject(field, `one of ${names.join(", ")}`, value);
}

export function listOf(guard: Guard): Guard {
  return (value, field) => {
    if (!Array.isArray(value)) reject(field, "a list", value);
    if (value.length > LONGEST_LIST) reject(field, `at most ${LONGEST_LIST} long`, value.length);
    for (const [index, each] of value.entries()) guard(each, `${field}[${index}]`);
  };
}

export const diceOf = (faces: number): Guard => listOf(number({ min: 1, max: faces, step: 1 }));

/** The members of the argument itself are named without it. */
export function objectOf<T>(members: Members<T>): Guard {
  return (value, field) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) reject(field, "an object", value);
    for (const [key, guard] of Object.entries<Guard>(members))
      guard(Reflect.get(value, key), field === "input" ? key : `${field}.${key}`);
  };
}

/** The defaults of a house table, with the caller's overrides checked and laid over them. */
function houseWith(table: HouseTable, overrides: Partial<HouseValues>): HouseValues {
  objectOf({})(overrides, "house");
  const house = houseDefaults(table);
  for (const [key, value] of Object.entries(overrides)) {
    oneOf(Object.keys(table))(key, "a key of house");
    if (value === undefined || !table[key]) continue;
    const field = loosely(houseField(table[key], key));
    (field.kind === "number" ? number(field) : flag)(value, `house.${key}`);
    house[key] = value;
  }
  return house;
}

/** Makes a rule set's library functions: each checks its input, and takes house rules as a second argument. */
export function doorTo<H extends HouseValues>(table: HouseTable<H>) {
  return <Input, Result>(rule: (input: Input, house: H) => Result, members: Members<Input>) =>
    (input: Input, house: Partial<H> = {}): Result => {
      objectOf(members)(input, "input");
      return rule(input, houseWith(table as HouseTable, house) as H);
    };
}
