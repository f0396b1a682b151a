import { boxLevels, emptyBoxes } from "../../rules/grit/health.ts";
import { type GritKit, SLOTS } from "../../rules/grit/kit.ts";
import { gritOutline } from "../../rules/grit/outline.ts";
import type { Registration } from "../presentation.ts";
import { ACTOR, ARMOUR, WEAPON } from "./sections.ts";

export const grit: Registration<GritKit> = {
  outline: gritOutline,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  bars: (stats) => ({
    health: { value: emptyBoxes(stats), max: boxLevels(stats).length },
    actionPoints: { value: SLOTS.filter((slot) => stats[slot] > 0).length, max: SLOTS.length },
  }),
  load: () => import("./presentation.ts"),
};
