import { expect, test } from "vitest";
import { playTwinFights } from "../support/twin-fights/index.js";

test("random fights come out the same whichever writes fail, and can be undone", async () => {
  const tally = await playTwinFights(Array.from({ length: 60 }, (_, index) => index + 1));
  expect(tally.fights).toBe(60);
  for (const seen of ["rolledBack", "fault.cutOff", "correct", "secondCombat", "overLedge", "placesRestoredByUndo"])
    expect(tally[seen], seen).toBeGreaterThan(0);
});
