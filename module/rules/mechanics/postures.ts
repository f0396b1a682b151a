// Lying down of one's own accord, and helping another up.
import type { Creature, RuleTypes } from "../engine/creature.ts";
import type { Action, RuleSet } from "../engine/rule-set.ts";
import { about, type Text } from "../engine/text.ts";
import { atCostOfStanding, outOfArmsReach } from "./hanging.ts";
import { cannotStand, immobility } from "./rising.ts";

function cannotDrop(creature: Creature): Text | undefined {
  const { id, posture, saddle, rider } = creature;
  if (posture === "prone") return about(id, "walk.refusal.alreadyProne");
  return saddle || rider !== undefined ? about(id, "refusal.mounted") : immobility(creature);
}

const dropProne = <K extends RuleTypes>({ guest }: RuleSet<K>): Action<K> => ({
  label: "walk.action.dropProne",
  icon: "fa-solid fa-arrows-down-to-line",
  targets: "none",
  // Another game system has its own button for that.
  offered: (creature) => !guest && !cannotDrop(creature),
  preview: ({ actor }) => ({ refusal: cannotDrop(actor) }),
  *begin(play) {
    play.cause({ kind: "posture", who: play.actor.id, posture: "prone" });
    play.headline({ text: about(play.actor.id, "walk.dropsProne"), tone: "fair" });
  },
});

const helpUp = <K extends RuleTypes>(ruleSet: RuleSet<K>): Action<K> => ({
  label: "walk.action.helpUp",
  icon: "fa-solid fa-hand-holding-hand",
  targets: "one",
  helps: (neighbour, helper) =>
    helper.posture !== "prone" && neighbour.side * helper.side >= 0 && !cannotStand(neighbour),
  preview(view) {
    const { actor, event } = view;
    const isDown = actor.posture === "prone" ? about(actor.id, "refusal.notStanding") : undefined;
    const refusal = event.targets.length > 0 ? (cannotStand(view.target) ?? outOfArmsReach(view)) : undefined;
    return atCostOfStanding(view, ruleSet, immobility(actor) ?? isDown ?? refusal);
  },
  *begin(play) {
    ruleSet.standing?.pay(play);
  },
  *against(play) {
    const who = play.target.id;
    play.cause({ kind: "posture", who, posture: "standing" });
    play.headline({ text: about(play.actor.id, "walk.helpsUp", { other: { token: who } }), tone: "good" });
  },
});

export function postureActions<K extends RuleTypes>(ruleSet: RuleSet<K>): Record<string, Action<K>> {
  return { dropProne: dropProne(ruleSet), helpUp: helpUp(ruleSet) };
}
