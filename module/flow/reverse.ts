import { isFree } from "../board/distance.ts";
import { type Creature, has, isHelpless } from "../rules/core/creature.ts";
import { isEqual } from "../rules/core/paths.ts";
import { about, type Text } from "../rules/core/text.ts";
import { roundFloat } from "../rules/core/round.ts";
import { legBearing } from "../rules/legs/bearing.ts";
import type { Change, Settled } from "./card/card.ts";
import { aspectOf, changed, inverse, isReal, owed } from "./plan/change.ts";
import type { Draft } from "./plan/draft.ts";
import type { SetSince } from "./history.ts";
import { type Proposal, partnersOf } from "./plan/plan.ts";

export function isSameRound(draft: Draft, who: string, { rounds }: Pick<Settled, "rounds">): boolean {
  return rounds[who] === undefined || rounds[who] === draft.reader.renewal(who);
}

function reverseData(draft: Draft, change: Change & { kind: "data" }): void {
  const current = draft.current(change);
  if (isEqual(current, change.to) && !change.healed) draft.apply(inverse(change));
  else if (change.relative) {
    const restored = Number(current) + owed(change);
    const ceiling = Math.max(change.max ?? Infinity, Number(current));
    draft.apply({ ...change, to: Math.min(ceiling, Math.max(0, roundFloat(restored))) });
  }
}

/** Why a rider cannot be put in this saddle, once the `returning` changes are taken back. */
export function cannotSeat(draft: Draft, who: string, mountId: string, returning: Change[]): Text | undefined {
  const restored = (id: string): Creature | undefined => {
    const now = draft.creature(id);
    const own = returning.filter((change) => change.who === id);
    return now && own.reduce((creature, change) => changed(creature, inverse(change), draft.ruleSet.id), now);
  };
  const isDown = (creature: Creature): boolean => isHelpless(creature) || creature.posture === "prone";
  const [rider, mount] = [restored(who), restored(mountId)];
  if (!rider || !mount) return about(rider ? mountId : who, "refusal.tokenGone");
  if ((mount.rider ?? who) !== who) return about(mountId, "refusal.mountTaken");
  if (isDown(mount) || legBearing(mount).posture === "prone") return about(mountId, "refusal.mountDown");
  return isDown(rider) ? about(who, "refusal.notStanding") : undefined;
}

function isObstructed(draft: Draft, change: Change, all: Change[], unhorsed: string[]): boolean {
  const creature = draft.creature(change.who);
  if (!creature) return false;
  if (change.kind === "saddle" && change.from) {
    const { mount } = change.from;
    // One who is unhorsed again at once needs only the saddle to be empty.
    if (unhorsed.includes(change.who)) return draft.creature(mount)?.rider !== undefined;
    return cannotSeat(draft, change.who, mount, all) !== undefined;
  }
  if (change.kind !== "position" || change.crowded || !isReal(change)) return false;
  if (has(creature, "dead") && !all.some((other) => other.who === change.who && aspectOf(other) === "dead"))
    return false;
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

/** Takes back one run's changes. What has been set since stays; gives the changes that would put it back even so. */
export function reverse(
  draft: Draft,
  changes: Change[],
  settled: Pick<Settled, "rounds">,
  setSince: SetSince,
  unhorsed: string[] = [],
): Change[] {
  const present = changes.filter((change) => draft.current(change) !== undefined);
  for (const change of present.toReversed()) {
    if (change.kind !== "data" || (!change.relative && setSince(change))) continue;
    if (!change.perRound || isSameRound(draft, change.who, settled)) reverseData(draft, change);
  }
  const bodily = present.filter(({ kind }) => kind !== "data");
  const going = bodily.filter((change) => change.kind !== "condition" || !setSince(change));
  const isContested = (change: Change): boolean => {
    const current = draft.current(change);
    if (change.kind !== "position" && isEqual(current, change.from)) return false;
    return (
      !isEqual(current, change.to) ||
      (isReal(change) && setSince(change)) ||
      isObstructed(draft, change, going, unhorsed)
    );
  };
  const kept = withCompanions(bodily.filter(isContested), bodily);
  for (const change of bodily.toReversed()) if (!kept.includes(change)) draft.apply(inverse(change));
  // A status that a later event has also caused stays without a question.
  const open = kept.filter(
    (change) => going.includes(change) && isReal(change) && !isEqual(draft.current(change), change.from),
  );
  return open.map(inverse);
}
