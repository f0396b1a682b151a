import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { lastCard, soon } from "./support.js";

browserTest(
  "a hero is pushed off the cliff, catches the rim, and a friend hauls him back into the fight",
  async (table) => {
    const [gm, brannoc, isolde] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
    await gm.evaluate(async () => {
      await game.scenes.getName("The cliff path").activate();
    });
    for (const seat of [gm, brannoc, isolde]) await seat.waitForFunction(() => canvas.scene?.name === "The cliff path");
    const start = await brannoc.tokenState("Brannoc");
    await gm.evaluate(async () => {
      const [target, from] = ["Brannoc", "Wrestler"].map((name) => canvas.scene.tokens.getName(name));
      await game.footing.push({ target, from, metres: 1 });
    });

    // The GM does nothing from here on.
    const roll = lastCard(brannoc).locator(".footing-answer.recommended");
    await soon(() => roll.innerText()).toMatch(/Holds on 58\s?%/);
    await brannoc.rollNext([6, 6]);
    await roll.click();
    await lastCard(brannoc)
      .getByRole("button", { name: /Climb up/ })
      .waitFor();
    await soon(() => brannoc.tokenState("Brannoc")).toEqual({
      ...start,
      statuses: expect.arrayContaining(["hanging"]),
    });
    await brannoc.dragToken("Brannoc", 1, 0);
    await brannoc.notifications().getByText("Brannoc is hanging from the edge.").waitFor();
    const actions = (await brannoc.openHud("Brannoc")).locator("[data-footing-action]");
    await soon(() => actions.evaluateAll((all) => all.map(({ dataset }) => dataset.footingAction))).toEqual([
      "climbUp",
      "letGo",
    ]);
    await lastCard(isolde)
      .getByRole("button", { name: /Isolde hauls Brannoc up/ })
      .click();
    await lastCard(brannoc).getByText("Isolde hauls Brannoc up onto the rim.").waitFor();
    await soon(() => brannoc.locator(".footing-hanging").count()).toBe(0);
    await actions.getByText("Stand").click();
    await soon(() => isolde.tokenState("Brannoc")).toEqual(start);
    await brannoc.target("Wrestler");
    await (await brannoc.openSheet("Brannoc"))
      .getByRole("button", { name: /Battle axe/ })
      .first()
      .click({ modifiers: ["Shift"] });
    await lastCard(isolde)
      .getByText(/Battle axe/)
      .first()
      .waitFor();
  },
);
