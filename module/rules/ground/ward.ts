import type { Action } from "../engine/rule-set.ts";
import { about } from "../engine/text.ts";
import { last } from "../mechanics/timers.ts";
import { cannotAfford, cannotBeUpAndDoing, pay, price } from "./costs.ts";
import { isWarding } from "./fighter.ts";
import type { GroundTypes } from "./types.ts";

export const ward: Action<GroundTypes> = {
  label: "ground.action.ward",
  icon: "fa-solid fa-shield-halved",
  targets: "none",
  offered: () => true,
  preview({ actor, house }) {
    const cost = { points: house.wardPoints, wind: 0 };
    return {
      ...price(cost),
      refusal:
        cannotBeUpAndDoing(actor, "ward") ??
        (isWarding(actor) ? about(actor.id, "ground.refusal.alreadyWarding") : undefined) ??
        cannotAfford(actor, cost),
    };
  },
  *begin(play) {
    const { actor, house } = play;
    pay(play, { points: house.wardPoints, wind: 0 });
    last(play, actor.id, "ward", 1);
    const said = about(actor.id, "ground.headline.wards", { bonus: house.ward });
    play.headline({ text: said, tone: "good", rule: "striking" });
  },
};
