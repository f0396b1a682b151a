import { has } from "../engine/creature.ts";
import { choiceField, type Field, gmOnly, idleIf } from "../engine/field.ts";
import type { Play, View } from "../engine/play.ts";
import { cannotStand, helplessness, STAND } from "../mechanics/rising.ts";
import type { Action, Preview, RuleSet } from "../engine/rule-set.ts";
import { about, sum, type Terms, type Text, text } from "../engine/text.ts";
import { difficultyField } from "./attack.ts";
import { FACES, poolPreview, poolSize, tally } from "./dice.ts";
import { type GritTypes, WHOLE_ACTION, SLOTS, type Slot } from "./types.ts";
import { statTerms } from "./pools.ts";
import { poolNote, rollName, ruledDifficulty } from "./reflex.ts";
import { actionTerms, slotRefusal, slotState, spend } from "./turn.ts";

/** The B-action unless it is taken, which leaves the A-action whole for an attack. */
function usualSlot({ actor }: View<GritTypes>): Slot {
  return slotRefusal(actor, "actionB") && !slotRefusal(actor, "actionA") ? "actionA" : "actionB";
}

function slotOf(view: View<GritTypes>): Slot {
  return SLOTS.find((slot) => slot === view.event.inputs.slot) ?? usualSlot(view);
}

function slotField(view: View<GritTypes>): Field {
  return idleIf(view.actor.round === 0, choiceField("slot", "grit.field.slot", usualSlot(view), SLOTS, "grit.slot"));
}

function actionRefusal(view: View<GritTypes>): Text | undefined {
  const { actor } = view;
  if (SLOTS.every((slot) => slotRefusal(actor, slot))) return about(actor.id, "grit.refusal.noAction");
  return slotRefusal(actor, slotOf(view));
}

function partPreview(view: View<GritTypes>, refusal: Text | undefined): Preview {
  const args = { action: text(`grit.slot.${slotOf(view)}`), count: -view.house.partActionDice };
  return {
    cost: text("grit.partOf", args),
    spends: text(slotState(view.actor, slotOf(view)) === "part" ? "grit.takesRest" : "grit.takesPart", args),
    refusal: refusal ?? actionRefusal(view),
  };
}

function spendPart(play: Play<GritTypes>): void {
  const { id, round } = play.actor;
  const slot = slotOf(play);
  if (round === 0) return;
  spend(play, id, slot, -1);
  const key = slotState(play.actor, slot) === "spent" ? "grit.restUsed" : "grit.partLeft";
  play.note({ text: text(key, { action: text(`grit.slot.${slot}`), count: -play.house.partActionDice }) });
}

export const mounting: RuleSet<GritTypes>["mounting"] = {
  price: (view) => (view.house.mountTakesAction ? partPreview(view, undefined) : {}),
  pay(play) {
    if (play.house.mountTakesAction) spendPart(play);
  },
};

export const standing: RuleSet<GritTypes>["standing"] = {
  price: (view) => partPreview(view, undefined),
  pay: spendPart,
};

export const stand: Action<GritTypes, void> = {
  ...STAND,
  offered: (creature) => creature.posture !== "standing" && !has(creature, "pinned"),
  fields: (view) => [slotField(view)],
  preview: (view) => partPreview(view, cannotStand(view.actor)),
  *begin(play) {
    const who = play.actor.id;
    spendPart(play);
    play.cause({ kind: "posture", who, posture: "standing" });
    play.headline({ text: about(who, "shared.stands"), tone: "good", rule: "prone" });
  },
};

function unless({ actor }: View<GritTypes>, condition: "astride" | "pinned"): Text | undefined {
  return helplessness(actor) ?? (has(actor, condition) ? undefined : about(actor.id, `grit.refusal.not.${condition}`));
}

/** Dismounting without a saddle steps him to a free cell beside the mount. */
function leaveMount(play: Play<GritTypes>, condition: "astride" | "pinned"): void {
  const who = play.actor.id;
  play.cause({ kind: "condition", who, condition, active: false }, { kind: "dismount", who });
}

export const getOff: Action<GritTypes, void> = {
  label: "grit.action.getOff",
  icon: "fa-solid fa-person-walking-arrow-right",
  targets: "none",
  offered: (creature) => has(creature, "astride"),
  fields: (view) => [slotField(view)],
  preview: (view) => partPreview(view, unless(view, "astride")),
  *begin(play) {
    const who = play.actor.id;
    spendPart(play);
    leaveMount(play, "astride");
    play.headline({ text: about(who, "grit.getsOff"), tone: "good", rule: "landing" });
  },
};

function heavePool(view: View<GritTypes>): Terms {
  return { ...statTerms(view.actor, "strength", "athletics"), ...actionTerms(view.actor, slotOf(view), view.house) };
}

function heaveDifficulty({ event, house }: View<GritTypes>): number {
  return Number(event.inputs.difficulty ?? house.getFreeDifficulty);
}

export const getFree: Action<GritTypes, void> = {
  label: "grit.action.getFree",
  icon: "fa-solid fa-weight-hanging",
  targets: "none",
  offered: (creature) => has(creature, "pinned"),
  fields: (view) => [slotField(view), gmOnly(difficultyField(view.house.getFreeDifficulty))],
  preview(view) {
    const dice = poolPreview(heavePool(view), heaveDifficulty(view));
    return {
      ...dice,
      cost: text(`grit.slot.${slotOf(view)}`),
      spends: text("grit.takes", { action: text(`grit.slot.${slotOf(view)}`) }),
      refusal: unless(view, "pinned") ?? actionRefusal(view) ?? dice.refusal,
    };
  },
  *begin(play) {
    const who = play.actor.id;
    const pool = heavePool(play);
    const dice = yield* play.roll("getFree", who, poolSize(pool), FACES);
    const difficulty = ruledDifficulty(play, "getFree", { base: heaveDifficulty(play) });
    const result = tally(dice, sum(difficulty));
    const free = result.successes > 0;
    play.note(poolNote(rollName("grit.roll.getFree", result), who, { dice, pool, difficulty }));
    spend(play, who, slotOf(play), -WHOLE_ACTION);
    if (free) leaveMount(play, "pinned");
    const said = about(who, free ? "grit.getsFree" : "grit.staysPinned");
    play.headline({ text: said, tone: free ? "good" : "poor", rule: "landing" });
  },
};
