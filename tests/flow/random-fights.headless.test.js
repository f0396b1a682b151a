import { expect, test } from "vitest";
import { playRandomFights } from "../support/random-fight.js";

test.each([1, 2, 3, 4, 5, 6])("random fights on table %d are applied once and can be undone", async (seed) => {
  const tally = await playRandomFights(seed, 8);
  expect(tally.fights).toBe(8);
  for (const seen of ["action.attack", "action.blow", "whilePromptsOpen"]) expect(tally[seen]).toBeGreaterThan(0);
});
