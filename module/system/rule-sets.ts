import { grit } from "./grit/registration.ts";
import { ground } from "./ground/registration.ts";
import { impact } from "./impact/registration.ts";
import type { Registration } from "./presentation.ts";

/** The first is a new world's rule set. */
const ALL: { outline: { id: string } }[] = [
  // One line for each rule set.
  impact,
  grit,
  ground,
];

// From here on a kit's types are erased: each rule set is only ever handed its own sections.
export const REGISTRATIONS: Record<string, Registration> = Object.fromEntries(
  ALL.map((registration) => [registration.outline.id, registration as Registration]),
);
