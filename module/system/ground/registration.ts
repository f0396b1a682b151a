import type { GroundKit } from "../../rules/ground/kit.ts";
import { groundOutline } from "../../rules/ground/outline.ts";
import type { Registration } from "../presentation.ts";
import { ACTOR, ARMOUR, WEAPON } from "./sections.ts";

export const ground: Registration<GroundKit> = {
  outline: groundOutline,
  actor: ACTOR,
  weapon: WEAPON,
  armour: ARMOUR,
  bars: ({ health, actionPoints }) => ({ health, actionPoints }),
  load: () => import("./presentation.ts"),
};
