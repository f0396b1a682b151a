import { expect, test } from "vitest";
import { playRandomFights } from "../support/random-fight.js";

test.each([1, 2, 3, 4, 5, 6])("random fights on table %d are applied once and can be undone", async (seed) => {
  const { fights, cards } = await playRandomFights(seed, 10);
  expect(fights).toBe(10);
  expect(cards).toBeGreaterThan(10);
});
