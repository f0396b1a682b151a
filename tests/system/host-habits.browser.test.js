// Habits of Foundry's that Footing has to allow for.
import { expect, test } from "vitest";
import { browserTest } from "../support/browser.js";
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

browserTest("Tab and Space work on a card, though Foundry has its own use for them", async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage: 15 });
  });
  const card = gm.locator("#chat .footing-card");
  await card.locator("[data-control=correct]").press("Shift+Tab");
  expect(await gm.evaluate(() => document.activeElement.dataset.control)).toBe("undo");
  await gm.keyboard.press("Space");
  await card.and(gm.locator("[data-state=undone]")).waitFor();
});
