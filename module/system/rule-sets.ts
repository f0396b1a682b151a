import { grit } from "./grit/presentation.ts";
import { ground } from "./ground/presentation.ts";
import { impact } from "./impact/presentation.ts";
import type { Presentation } from "./presentation.ts";

/** The first is a new world's rule set. */
const ALL: { rules: { id: string } }[] = [
  // One line for each rule set.
  impact,
  grit,
  ground,
];

// From here on a kit's types are erased: each rule set is only ever handed its own sections.
export const PRESENTATIONS: Record<string, Presentation> = Object.fromEntries(
  ALL.map((each) => [each.rules.id, each as Presentation]),
);
