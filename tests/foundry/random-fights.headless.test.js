// A few random fights in tabs, for what only Foundry's side can get wrong. The many are played in memory.
import { expect, test } from "vitest";
import { playRandomFights } from "../support/random-fight.js";

test.each([
  [1, ["secondCombats", "disconnects"]],
  [2, ["placedAnew", "drags"]],
  [3, ["whilePromptsOpen", "undoneInReverse", "retries"]],
])("random fights on table %d are applied once and can be undone", async (seed, seen) => {
  const tally = await playRandomFights(seed, 6);
  expect(tally.fights).toBe(6);
  expect(Object.keys(tally)).toEqual(expect.arrayContaining(["action.attack", "action.blow", ...seen]));
});
