import type { Scaling } from "./odds.ts";
import { impactTable } from "./impact-table.ts";

const FIVE_FEET = 1.524;

/** The manual has the table of odds that these are chosen from. */
export const DND5E_SCALING: Scaling = { threshold: 6, scale: 0.5 };

export const dnd5eRules = impactTable({
  ...DND5E_SCALING,
  id: "dnd5e",
  pushMetres: FIVE_FEET,
  presets: { easy: 5, ordinary: 10, hard: 15, severe: 20 },
  loss: "dnd5e.reactionLost",
  house: { automatic: { initial: true, group: "checks" }, anySource: { initial: false, group: "checks" } },
});
