import { distanceBetween, isFree } from "../../board/distance.ts";
import { planLanding, seatPosition } from "../../board/landing.ts";
import { planPush } from "../../board/push.ts";
import type { Point } from "../../board/types.ts";
import { adjusted, type Consequence } from "../../rules/core/consequence.ts";
import { type Creature, has } from "../../rules/core/creature.ts";
import { valueAt } from "../../rules/core/paths.ts";
import { about, type Text } from "../../rules/core/text.ts";
import type { Change, Offer } from "../card/card.ts";
import { isReal, recorded, storedPath } from "./change.ts";
import type { Draft } from "./draft.ts";

export type Proposal = Omit<Offer, "id" | "run">;

export interface Plan {
  changes: Change[];
  results: Text[];
  proposals: Proposal[];
}

export function partnersOf({ saddle, rider }: Creature): string[] {
  return [saddle?.mount, rider].filter((id) => id !== undefined);
}

function moveTo(draft: Draft, creature: Creature, to: Point, pushed?: true): Change[] {
  const from = draft.position(creature.id);
  if (!from) return [];
  const crowded = !isFree(draft.board, creature.id, from, partnersOf(creature));
  return [{ kind: "position", who: creature.id, from, to, ...(pushed && { pushed }), ...(crowded && { crowded }) }];
}

/** Moves a creature, and its rider by as much. */
function carry(draft: Draft, creature: Creature, to: Point): Change[] {
  const from = draft.position(creature.id);
  const rider = creature.rider === undefined ? undefined : draft.creature(creature.rider);
  const seat = rider && draft.position(rider.id);
  const riding =
    from && rider && seat ? moveTo(draft, rider, { x: seat.x + to.x - from.x, y: seat.y + to.y - from.y }, true) : [];
  return [...moveTo(draft, creature, to, true), ...riding];
}

function push(draft: Draft, creature: Creature, by: { metres: number; cells?: number }, plan: Plan): Change[] {
  const who = creature.id;
  if (creature.saddle || creature.body.immune || !draft.position(who)) return [];
  const { position, metres, stoppedBy, beyond } = planPush(draft.board, who, {
    ...by,
    from: draft.origin,
    ignoring: partnersOf(creature),
  });
  const { distance, units } = draft.reader.measure(metres);
  const moved = { distance: Math.round(distance * 100) / 100, units: { plain: units } };
  if (metres > 0) plan.results.push(about(who, "result.pushed", moved));
  if (stoppedBy) plan.results.push(about(who, `result.stopped.${stoppedBy}`));
  if (stoppedBy === "ledge" && beyond) {
    const atBrink = new Map(carry(draft, creature, position).map((change) => [change.who, change.to]));
    const over = carry(draft, creature, beyond).map(
      (change) => ({ ...change, from: atBrink.get(change.who) }) as Change,
    );
    const falls: Change = { kind: "posture", who, from: creature.posture, to: "prone" };
    plan.proposals.push({ kind: "ledge", text: about(who, "offer.ledge"), changes: [...over, falls] });
  }
  return carry(draft, creature, position).filter(isReal);
}

/** The other tokens on a creature's cells. */
export function overlapping({ board }: Draft, who: string): string[] {
  return [...board.pieces.keys()].filter((id) => id !== who && distanceBetween(board, who, id).cells === 0);
}

/** Whoever was left on or under a fallen mount steps off it. */
function stepOff(draft: Draft, creature: Creature): Change[] {
  const { board } = draft;
  const under = overlapping(draft, creature.id).find((id) => draft.creature(id));
  return under === undefined ? [] : moveTo(draft, creature, planLanding(board, creature.id, under, undefined));
}

/** The step to a free cell, for a creature that shares its own with another and has no reason to. */
export function stepAside(draft: Draft, who: string): Change[] {
  const { board } = draft;
  const needsRoom = (id: string): boolean => {
    const creature = draft.creature(id);
    return (
      !!creature && !creature.saddle && !(["dead", "astride", "pinned"] as const).some((each) => has(creature, each))
    );
  };
  const [creature, position] = [draft.creature(who), draft.position(who)];
  if (!creature || !position || !needsRoom(who) || isFree(board, who, position, partnersOf(creature))) return [];
  const other = overlapping(draft, who).find(needsRoom);
  return other === undefined ? [] : carry(draft, creature, planLanding(board, who, other, undefined));
}

function dismount(draft: Draft, rider: Creature, stays: boolean | undefined): Change[] {
  const { id: who, saddle } = rider;
  const mount = saddle && draft.position(saddle.mount);
  if (!saddle) return stays ? [] : stepOff(draft, rider);
  if (!mount) return [];
  return [
    // The mount's place is recorded too, so that Undo can tell whether it is still there to be sat on.
    { kind: "position", who: saddle.mount, from: mount, to: mount },
    ...(stays ? [] : moveTo(draft, rider, planLanding(draft.board, who, saddle.mount, draft.origin))),
    { kind: "saddle", who, from: saddle, to: null },
  ];
}

/** The changes that a consequence comes to on the board as it now is. They are not yet laid over the draft. */
export function changesFor(draft: Draft, consequence: Consequence, plan: Plan): Change[] {
  const { who } = consequence;
  const creature = draft.creature(who);
  if (!creature) return [];
  switch (consequence.kind) {
    case "adjust":
    case "set": {
      const { perRound } = consequence;
      const from = valueAt(creature, consequence.path) ?? null;
      const base = { kind: "data", who, path: storedPath(consequence.path, draft.ruleSet.id), from, perRound } as const;
      if (consequence.kind === "set") return [{ ...base, to: consequence.value }];
      if (!Number.isFinite(consequence.by))
        throw new RangeError(`${consequence.path} cannot change by ${consequence.by}`);
      const { by, min, max, track } = consequence;
      const room = track && track.length - Number(valueAt(creature, track.sharedWith));
      return [{ ...base, to: adjusted(Number(from), { by, min, max: room ?? max }), relative: true, max }];
    }
    case "posture":
      return [{ kind: "posture", who, from: creature.posture, to: consequence.posture }];
    case "condition": {
      const { condition, active } = consequence;
      return [{ kind: "condition", who, condition, from: creature.conditions.includes(condition), to: active }];
    }
    case "push":
      return push(draft, creature, consequence, plan);
    case "mount": {
      const { saddle } = consequence;
      if (!draft.position(saddle.mount)) return [];
      const seating = creature.saddle ? [] : moveTo(draft, creature, seatPosition(draft.board, who, saddle.mount));
      return [...seating, { kind: "saddle", who, from: creature.saddle ?? null, to: saddle }];
    }
    case "dismount":
      return dismount(draft, creature, consequence.stays);
  }
}

export function emptyPlan(): Plan {
  return { changes: [], results: [], proposals: [] };
}

/** Plans consequences in order, each on the board as the one before left it. */
export function planAll(draft: Draft, consequences: readonly Consequence[]): Plan {
  const plan = emptyPlan();
  const made = consequences.flatMap((consequence) =>
    changesFor(draft, consequence, plan).flatMap((change) => draft.apply(change)),
  );
  plan.changes = recorded(made);
  return plan;
}
