import { expect, test } from "vitest";
import { openTable } from "../support/headless.js";

test("a player who comes first does not use up the welcome", async () => {
  const table = await openTable({ world: { Setting: [] } });
  const player = await table.join("player1");
  expect([player.game.settings.get("footing", "welcomed"), table.errors]).toEqual([false, []]);
});
