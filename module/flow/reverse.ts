import { distanceBetween, isFree } from "../board/distance.ts";
import { seatPosition } from "../board/landing.ts";
import { has, isHelpless, POSTURES } from "../rules/core/creature.ts";
import { same } from "../rules/core/paths.ts";
import { about } from "../rules/core/text.ts";
import { tidy } from "../rules/core/tidy.ts";
import { legBearing } from "../rules/legs/bearing.ts";
import type { Change, Settled } from "./card.ts";
import { aspectOf, inverse, isReal } from "./changes.ts";
import type { Draft } from "./draft.ts";
import type { SetSince } from "./history.ts";
import { type Proposal, partnersOf } from "./plan.ts";

export function isSameRound(draft: Draft, who: string, { rounds }: Pick<Settled, "rounds">): boolean {
  return rounds[who] === undefined || rounds[who] === draft.arena.renewal(who);
}

function reverseData(draft: Draft, change: Change & { kind: "data" }): void {
  const current = draft.current(change);
  if (same(current, change.to)) draft.apply(inverse(change));
  else if (change.relative) {
    const restored = Number(current) + Number(change.from) - Number(change.to);
    const ceiling = Math.max(change.max ?? Infinity, Number(current));
    draft.apply({ ...change, to: Math.min(ceiling, Math.max(0, tidy(restored))) });
  }
}

function isObstructed(draft: Draft, change: Change, all: Change[]): boolean {
  const creature = draft.creature(change.who);
  if (!creature) return false;
  const returning = (id: string, kind: string): Change | undefined =>
    all.find((other) => other.who === id && aspectOf(other) === kind);
  if (change.kind === "saddle" && change.from) {
    const mount = draft.creature(change.from.mount);
    if (!mount || (mount.rider ?? change.who) !== change.who) return true;
    const conditions = mount.conditions.filter((condition) => !returning(mount.id, condition));
    if (isHelpless({ ...mount, conditions }) || legBearing(mount).posture === "prone") return true;
    return (returning(mount.id, "posture")?.from ?? mount.posture) === "prone";
  }
  if (change.kind !== "position" || change.crowded || !isReal(change)) return false;
  if (has(creature, "dead") && !returning(change.who, "dead")) return false;
  const moving = all.filter(({ kind }) => kind === "position").map(({ who }) => who);
  return !isFree(draft.board, change.who, change.from, [...moving, ...partnersOf(creature)]);
}

/** A rider's saddle, place and posture go back together or not at all. */
function withCompanions(contested: Change[], all: Change[]): Change[] {
  const riders = all.flatMap((change) => {
    if (change.kind !== "saddle") return [];
    const pair = [change.who, (change.from ?? change.to)?.mount];
    return contested.some(({ who, kind }) => kind !== "condition" && pair.includes(who)) ? [change.who] : [];
  });
  return all.filter(
    (change) => contested.includes(change) || (riders.includes(change.who) && change.kind !== "condition"),
  );
}

export function conflictsOver(changes: Change[], key: string): Proposal[] {
  return [...new Set(changes.map(({ who }) => who))].map((who) => ({
    kind: "conflict",
    text: about(who, key),
    changes: changes.filter((change) => change.who === who),
  }));
}

/** Takes back one run's changes. What has been set since stays, and is put to the GM. */
export function reverse(
  draft: Draft,
  changes: Change[],
  settled: Pick<Settled, "rounds">,
  setSince: SetSince,
): Proposal[] {
  const present = changes.filter((change) => draft.current(change) !== undefined);
  for (const change of present.toReversed()) {
    if (change.kind !== "data" || (!change.relative && setSince(change))) continue;
    if (!change.perRound || isSameRound(draft, change.who, settled)) reverseData(draft, change);
  }
  const bodily = present.filter(({ kind }) => kind !== "data");
  const going = bodily.filter((change) => change.kind !== "condition" || !setSince(change));
  const isContested = (change: Change): boolean => {
    const current = draft.current(change);
    if (change.kind !== "position" && same(current, change.from)) return false;
    return !same(current, change.to) || (isReal(change) && setSince(change)) || isObstructed(draft, change, going);
  };
  const kept = withCompanions(bodily.filter(isContested), bodily);
  for (const change of bodily.toReversed()) if (!kept.includes(change)) draft.apply(inverse(change));
  const open = kept.filter((change) => isReal(change) && !same(draft.current(change), change.from));
  return conflictsOver(open.map(inverse), "offer.changedSince");
}

/** After changes out of their order: nobody rises on legs that do not bear, and a rider sits on his mount. */
export function mend(draft: Draft): void {
  for (const change of draft.writes()) {
    const creature = draft.creature(change.who);
    if (!creature) continue;
    if (change.kind === "posture" && !creature.saddle) {
      const allowed = POSTURES.indexOf(isHelpless(creature) ? "prone" : legBearing(creature).posture);
      const least =
        POSTURES[
          Math.min(
            allowed,
            POSTURES.findIndex((posture) => posture === change.from),
          )
        ];
      if (least && POSTURES.indexOf(creature.posture) < POSTURES.indexOf(least)) draft.apply({ ...change, to: least });
    }
    const [rider, mount] = creature.saddle ? [creature.id, creature.saddle.mount] : [creature.rider, creature.id];
    if (rider === undefined || (change.kind !== "position" && change.kind !== "saddle")) continue;
    if (!draft.position(mount)) draft.apply({ kind: "saddle", who: rider, from: null, to: null });
    else if (distanceBetween(draft.board, rider, mount).cells > 0) {
      const to = seatPosition(draft.board, rider, mount);
      draft.apply({ kind: "position", who: rider, from: to, to });
    }
  }
}
