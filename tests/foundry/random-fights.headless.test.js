// A few random fights in tabs, for what only Foundry's side can get wrong. The many are played in memory.
import { expect, test } from "vitest";
import { playRandomFights } from "../support/random-fight.js";

test.each([1, 2, 3])("random fights on table %d are applied once and can be undone", async (seed) => {
  const tally = await playRandomFights(seed, 6);
  expect(tally.fights).toBe(6);
  expect(tally.cards).toBeGreaterThan(6);
});
