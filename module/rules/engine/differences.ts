import type { Operation } from "./consequence.ts";
import { CONDITIONS, has, type State } from "./creature.ts";
import { isEqual, isPlainObject, valueAt } from "../util/paths.ts";
import { roundFloat } from "../util/round.ts";

/** Stats, timers and missiles differ value by value. An injury, like anything else, is replaced whole. */
const BRANCHES = /^(stats\b|(body|injuries|timers|missiles)$)/;

function valueDifferences(path: string, from: unknown, to: unknown): Operation[] {
  if (from === to) return [];
  if (isPlainObject(from) && isPlainObject(to) && BRANCHES.test(path))
    return Object.keys({ ...from, ...to }).flatMap((key) => valueDifferences(`${path}.${key}`, from[key], to[key]));
  if (isEqual(from, to)) return [];
  return /^(stats|missiles)\./.test(path) && typeof from === "number" && typeof to === "number" && to >= 0
    ? [{ kind: "adjust", path, by: roundFloat(to - from) }]
    : [{ kind: "set", path, value: to ?? null }];
}

/** The operations that turn one state of a creature into another. Stats move by their difference. */
export function differences<S extends State>(from: S, to: S): Operation[] {
  const keys = Object.keys({ ...from, ...to }).filter((key) => key !== "posture" && key !== "conditions");
  return [
    ...keys.flatMap((key) => valueDifferences(key, valueAt(from, key), valueAt(to, key))),
    ...CONDITIONS.filter((condition) => has(from, condition) !== has(to, condition)).map(
      (condition): Operation => ({ kind: "condition", condition, active: has(to, condition) }),
    ),
    ...(from.posture === to.posture ? [] : [{ kind: "posture", posture: to.posture } as const]),
  ];
}
