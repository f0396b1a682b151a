import { type Creature, type Posture, withCondition } from "../../rules/core/creature.ts";
import { isEqual, valueAt, withValueAt } from "../../rules/core/paths.ts";
import { roundFloat } from "../../rules/core/round.ts";
import type { Change } from "../card/card.ts";

/** What a change is a change of. Two changes with one aspect and one creature overwrite each other. */
export function aspectOf(change: Change): string {
  return change.kind === "data" ? change.path : change.kind === "condition" ? change.condition : change.kind;
}

export function belongsToToken({ kind }: Change): boolean {
  return kind === "position" || kind === "saddle";
}

/** Rules speak of `stats`; an actor stores them under the rule set's id. */
export function storedPath(path: string, ruleSet: string): string {
  return path.replace(/^stats(?=\.)/, ruleSet);
}

export function rulesPath(path: string, ruleSet: string): string {
  return path.startsWith(`${ruleSet}.`) ? `stats${path.slice(ruleSet.length)}` : path;
}

export function valueOf(creature: Creature, change: Exclude<Change, { kind: "position" }>, ruleSet: string): unknown {
  switch (change.kind) {
    case "data":
      return valueAt(creature, rulesPath(change.path, ruleSet)) ?? null;
    case "posture":
      return creature.posture;
    case "condition":
      return creature.conditions.some((condition) => condition === change.condition);
    case "saddle":
      return creature.saddle ?? null;
  }
}

export function changed(creature: Creature, change: Change, ruleSet: string): Creature {
  switch (change.kind) {
    case "data":
      return withValueAt(creature, rulesPath(change.path, ruleSet), change.to);
    case "posture":
      return { ...creature, posture: change.to as Posture };
    case "condition":
      return withCondition(creature, change.condition, change.to);
    case "saddle":
      return { ...creature, saddle: change.to ?? undefined };
    case "position":
      return creature;
  }
}

export function inverse(change: Change): Change {
  return {
    ...change,
    from: change.to,
    to: change.from,
    ...(change.kind === "position" && { pushed: undefined }),
  } as Change;
}

export function isRelative(change: Change): boolean {
  return change.kind === "data" && change.relative === true;
}

/** What has to be added to a number to take its change back. */
export function owed({ from, to, healed = 0 }: Change & { kind: "data" }): number {
  const back = Number(from) - Number(to);
  return Math.sign(back) * Math.max(0, Math.abs(back) - healed);
}

function joined(first: Change, next: Change): Change {
  // Only a chain of differences can be undone as a difference.
  if (!isRelative(first) || !isRelative(next)) return { ...first, to: next.to, relative: undefined } as Change;
  // What others did to the number between the two is no part of it.
  const to = first.to === next.from ? next.to : roundFloat(Number(first.to) + Number(next.to) - Number(next.from));
  return { ...first, to } as Change;
}

/** One change per aspect, from its first value to its last. */
export function merged(changes: Change[], ownerOf: (change: Change) => string = ({ who }) => who): Change[] {
  const byAspect = new Map<string, Change>();
  for (const change of changes) {
    const key = `${ownerOf(change)}:${aspectOf(change)}`;
    const first = byAspect.get(key);
    byAspect.set(key, first ? joined(first, change) : change);
  }
  return [...byAspect.values()];
}

export function isReal({ from, to }: Change): boolean {
  return !isEqual(from, to);
}

/** A status, timer or injury that is caused again is on record too, so that Undo of its first cause leaves it. */
export function isNotable(change: Change): boolean {
  const isState = change.kind === "condition" || (change.kind === "data" && !change.relative);
  return isReal(change) || (isState && Boolean(change.to));
}

/** A run's changes as its card keeps them. */
export function recorded(changes: Change[]): Change[] {
  return merged(changes).filter((change) => change.kind === "position" || isNotable(change));
}
