import { expect } from "vitest";
import { browserTest } from "../support/browser.js";

browserTest("the knight and her horse can each be clicked, and a drag of her moves both", async (table) => {
  const gm = await table.seat("gm");
  const selected = () => gm.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name));
  for (const [name, share] of [
    ["Knight", 0.5],
    ["Warhorse", 0.7],
  ]) {
    const { x, y, width, height } = await (await gm.token(name)).locator(".ring").boundingBox();
    await gm.mouse.click(x + width * share, y + height * share);
    await expect.poll(selected).toEqual([name]);
  }

  const { x, y } = await gm.tokenState("Warhorse");
  await gm.dragToken("Knight", 2, -1);
  for (const name of ["Warhorse", "Knight"]) {
    await expect.poll(() => gm.tokenState(name), { timeout: 20_000 }).toMatchObject({ x: x + 200, y: y - 100 });
  }
});
