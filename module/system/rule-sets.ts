import { gritPresentation } from "./grit/presentation.ts";
import { groundPresentation } from "./ground/presentation.ts";
import { impactPresentation } from "./impact/presentation.ts";
import type { Presentation } from "./presentation.ts";

/** The first is a new world's rule set. */
const ALL: { rules: { id: string } }[] = [
  // One line for each rule set.
  impactPresentation,
  gritPresentation,
  groundPresentation,
];

// From here on a kit's types are erased: each rule set is only ever handed its own sections.
export const PRESENTATIONS: Record<string, Presentation> = Object.fromEntries(
  ALL.map((presentation) => [presentation.rules.id, presentation as Presentation]),
);
