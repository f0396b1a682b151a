import type { Outline } from "../core/rule-set.ts";
import { summariseGear } from "./gear.ts";
import { GROUND_HOUSE } from "./house.ts";
import type { GroundKit } from "./kit.ts";

export const groundOutline: Outline<GroundKit> = {
  id: "ground",
  house: GROUND_HOUSE,
  summariseGear,
  initiative: () => "1d100",
  keys: { wrestle: { key: "KeyG", label: "ground.action.wrestle" }, stand: { key: "KeyH", label: "action.stand" } },
};
