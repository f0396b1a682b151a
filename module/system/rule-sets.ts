import { impactPresentation } from "./impact/presentation.ts";
import type { Presentation } from "./presentation.ts";

/** The first is a new world's rule set. */
const ALL: Presentation[] = [
  // One line for each rule set.
  impactPresentation,
];

export const PRESENTATIONS: Record<string, Presentation> = Object.fromEntries(
  ALL.map((presentation) => [presentation.rules.id, presentation]),
);
