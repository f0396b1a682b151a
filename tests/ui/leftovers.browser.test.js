import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon } from "./support.js";

browserTest(
  "a dialog does not outlive its card or leave a token lit, and a double click opens no sheet",
  async (table) => {
    const gm = await table.seat("gm");
    await blow(gm, "Troll", "Skeleton");
    await settled(gm);
    await lastCard(gm).getByRole("button", { name: "Correct" }).click();
    await dialog(gm).waitFor();
    await gm.evaluate(
      () => void game.footing.undo(game.messages.contents.findLast(({ flags }) => flags.footing?.card)),
    );
    await gm.notifications().getByText("nothing left to correct").waitFor();
    await dialog(gm).waitFor({ state: "detached" });

    const lit = () => gm.evaluate(() => canvas.tokens.placeables.filter(({ hover }) => hover).length);
    await gm.evaluate(() => void game.footing.askForCheck());
    await dialog(gm).locator("label", { hasText: "Brannoc" }).hover();
    expect(await lit()).toBe(1);
    await gm.keyboard.press("Escape");
    await soon(lit).toBe(0);

    const tracker = await gm.showPanel("combat");
    await tracker.getByRole("button", { name: "Begin combat" }).click();
    await tracker.getByText("Round 1").waitFor();
    await tracker.locator("[data-footing-share=true]").first().dblclick();
    await tracker.locator("[data-footing-share=false]").waitFor();
    expect(await gm.locator(".footing-actor").count()).toBe(0);
  },
);
