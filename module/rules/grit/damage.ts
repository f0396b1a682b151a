// Damage that comes without an attack: a blow from a macro or a chat roll, and boxes ticked on the sheet.
import { BLOW, damageTypeField, locationField } from "../mechanics/strikes.ts";
import { footingModifierField } from "../mechanics/circumstances.ts";
import { has } from "../engine/creature.ts";
import { choiceField } from "../engine/field.ts";
import { pushField } from "../mechanics/pushes.ts";
import type { Action, DamageType, RuleSet } from "../engine/rule-set.ts";
import { about } from "../engine/text.ts";
import { checkFooting } from "./footing.ts";
import { HEALTH_STATES, type Health, healthOf, incapacity, marked, PENALTIES } from "./health.ts";
import type { GritTypes } from "./types.ts";
import { bodiesOf } from "./pools.ts";
import { MODIFIER_DICE } from "./reflex.ts";
import { damageField, GM_SAYS, takeHit, woundHeadline } from "./hit.ts";

export const blow: Action<GritTypes, void> = {
  ...BLOW,
  fields: () => [
    damageField(1),
    damageTypeField("blunt"),
    locationField("chest"),
    footingModifierField(MODIFIER_DICE),
    pushField(0),
    ...GM_SAYS,
  ],
  // Having a beginning freezes the attacker, whose size and Strength decide the knockback.
  *begin() {},
  *against(play) {
    const { inputs } = play.event;
    const damageType = inputs.damageType as DamageType;
    const location = play.ruled<string>(locationField(String(inputs.location)));
    yield* takeHit(play, { damage: Number(inputs.damage), damageType, lethal: damageType !== "blunt", location });
  },
};

export const healthEdit: Action<GritTypes, void> = {
  label: "grit.action.health",
  icon: "fa-solid fa-heart-crack",
  targets: "none",
  quiet: true,
  presets: ["from", "to"],
  fields: () => ["from", "to"].map((id) => choiceField(id, `grit.field.${id}`, "unhurt", HEALTH_STATES, "grit.level")),
  *begin(play) {
    const { actor } = play;
    const who = actor.id;
    const { from, to } = play.event.inputs as Record<"from" | "to", Health>;
    if (has(actor, "dead")) return;
    const out = healthOf(actor.stats) === "incapacitated";
    if ((out || from === "incapacitated") && out !== has(actor, "unconscious")) {
      play.cause({ kind: "condition", who, condition: "unconscious", active: out });
      play.headline(out ? woundHeadline(play.actor) : { text: about(who, "shared.wakes"), tone: "good" });
    }
    if (HEALTH_STATES.indexOf(to) >= HEALTH_STATES.indexOf(from))
      yield* checkFooting(play, bodiesOf(play), { who, from, to });
  },
};

/** Follows the ticking by hand of the box that puts a minion out. */
export const succumb: Action<GritTypes, void> = {
  label: healthEdit.label,
  icon: healthEdit.icon,
  targets: "none",
  quiet: true,
  *begin(play) {
    const { actor } = play;
    if (incapacity(actor, play.house) !== "dead" || has(actor, "dead")) return;
    play.cause({ kind: "condition", who: actor.id, condition: "dead", active: true });
    play.headline(woundHeadline(play.actor));
  },
};

export const noticeEdit: RuleSet<GritTypes>["noticeEdit"] = (before, after) => {
  const [from, to] = [healthOf(before), healthOf(after)];
  const wakesOrDrops = (from === "incapacitated") !== (to === "incapacitated");
  const badlyHurt = marked(after) > marked(before) && PENALTIES[to] <= PENALTIES.wounded;
  return wakesOrDrops || badlyHurt ? { action: "health", inputs: { from, to } } : undefined;
};
