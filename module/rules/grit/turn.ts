import { type Creature, has } from "../engine/creature.ts";
import type { Play } from "../engine/play.ts";
import { about, type Terms, type Text, text } from "../engine/text.ts";
import { healthOf, PENALTIES } from "./health.ts";
import type { GritHouse } from "./house.ts";
import { type GritTypes, SLOTS, type Slot, WHOLE_ACTION } from "./types.ts";

export type Fighter = Creature<GritTypes>;

const FRESH = { actionA: WHOLE_ACTION, actionB: WHOLE_ACTION, defences: 0 };

/** Outside a running combat every action counts as whole. */
export function turnOf({ round, stats }: Fighter): typeof FRESH {
  return round === 0 ? FRESH : stats;
}

export function slotState(fighter: Fighter, slot: Slot): "ready" | "part" | "defending" | "spent" {
  const turn = turnOf(fighter);
  if (turn[slot] === 0) return "spent";
  if (slot === "actionB" && turn.defences > 0) return "defending";
  return turn[slot] < WHOLE_ACTION ? "part" : "ready";
}

/** Why the action cannot be put to a new use. One that has begun defending can only go on doing so. */
export function slotRefusal(fighter: Fighter, slot: Slot): Text | undefined {
  const state = slotState(fighter, slot);
  if (state === "ready" || state === "part") return undefined;
  return about(fighter.id, `grit.refusal.${state}`, { action: text(`grit.slot.${slot}`) });
}

export function woundTerms({ stats }: Fighter): Terms {
  return { wounds: PENALTIES[healthOf(stats)] };
}

/** The dice that a roll made with this action loses. */
export function actionTerms(fighter: Fighter, slot: Slot, house: GritHouse): Terms {
  return { ...woundTerms(fighter), partAction: turnOf(fighter)[slot] === 1 ? house.partActionDice : 0 };
}

export function spend(play: Play<GritTypes>, who: string, key: Slot | "defences", by: number): void {
  if (play.creature(who).round === 0) return;
  play.cause({ kind: "adjust", who, path: `stats.${key}`, by });
}

/** The action for a line of the card. None is used outside a combat. */
export function paid({ round }: Fighter, slot: Slot): Text | undefined {
  return round > 0 ? text(`grit.slot.${slot}`) : undefined;
}

export function loseActions(play: Play<GritTypes>, who: string): void {
  for (const slot of SLOTS) spend(play, who, slot, -WHOLE_ACTION);
  if (play.creature(who).round > 0) play.note({ text: about(who, "grit.actionsLost") });
}

export function renew(play: Play<GritTypes>, who: string): void {
  for (const key of [...SLOTS, "defences"] as const) {
    play.cause({ kind: "set", who, path: `stats.${key}`, value: FRESH[key] });
  }
}

/** Why a fallen mount keeps him from attacking and moving. */
export function entanglement(creature: Creature): Text | undefined {
  if (has(creature, "pinned")) return about(creature.id, "refusal.pinned");
  return has(creature, "astride") ? about(creature.id, "grit.refusal.astride") : undefined;
}

/** Moving costs nothing, but whoever has lost or spent both actions is done for the round. */
export function cannotMove(fighter: Fighter): Text | undefined {
  const isDone = SLOTS.every((slot) => slotState(fighter, slot) === "spent");
  return entanglement(fighter) ?? (isDone ? about(fighter.id, "grit.refusal.noAction") : undefined);
}
