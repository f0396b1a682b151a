// Habits of Foundry's that Footing has to allow for.
import { expect, test } from "vitest";
import { openFight, statusesOf } from "../support/fight.js";

test("a token without a delta gets its first write alone, and its status after it", async () => {
  const { gm, run, fell } = await openFight({ generation: 14 });
  const skeleton = gm.token("Skeleton");
  expect(skeleton._source.delta).toBeNull();
  const order = [];
  for (const hook of ["preUpdateActor", "updateActor", "preCreateActiveEffect"])
    gm.Hooks.on(hook, () => void order.push(hook));
  await run(fell(gm, skeleton));
  expect(order.slice(0, 3)).toEqual(["preUpdateActor", "updateActor", "preCreateActiveEffect"]);
  expect(statusesOf(skeleton)).toContain("prone");
});
