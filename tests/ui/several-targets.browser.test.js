import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { areaBlow, dialog, lastCard, marks, settled, soon, updateToken } from "./support.js";

const news = async (seat) => (await marks(seat)).join();

browserTest("a folded row tells of a thrown rider, unless he is hidden", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.85));
  await areaBlow(gm, ["Warhorse", "Skeleton"], 40);
  await soon(() => news(player)).toMatch(/Knight,.*Out of the saddle/);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await settled(gm, "undone");

  await updateToken(gm, "Knight", { hidden: true });
  await areaBlow(gm, ["Warhorse", "Skeleton"], 40);
  await settled(player);
  await soon(() => news(gm)).toMatch(/Knight,.*Out of the saddle/);
  expect(await news(player)).not.toMatch(/Knight|saddle|unseen/);
});

browserTest(
  "a waiting blast shows the GM its name and the button that rolls for all, and can be adjusted",
  { viewport: { width: 1280, height: 720 } },
  async (table) => {
    const gm = await table.seat("gm");
    await gm.evaluate(async () => {
      await game.settings.set("footing", "askOthers", "ask");
      await game.footing.blow({ attacker: canvas.scene.tokens.getName("Troll"), radius: 6, damage: 12 });
    });
    const isInView = (selector) =>
      lastCard(gm)
        .locator(selector)
        .evaluate((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    await soon(() => lastCard(gm).locator(".footing-prompt").count()).toBeGreaterThan(3);
    expect(await lastCard(gm).innerText()).toMatch(/^\s*Troll: Blast/);
    for (const part of [".footing-action-line", "[data-control=rollForAll]"])
      await soon(() => isInView(part)).toBe(true);
    await lastCard(gm).locator("[data-control=cancel]").scrollIntoViewIfNeeded();
    expect(await isInView("[data-control=rollForAll]")).toBe(true);

    await lastCard(gm).getByRole("button", { name: "Adjust" }).first().click();
    await soon(() => dialog(gm).innerText()).toMatch(/Adjust before the roll.*Apply the adjustment/s);
  },
);

browserTest("a horde's card shows each wound in its line, and its harmless attacks share one", async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    CONFIG.Dice.randomUniform = () => 0.85;
    await game.settings.set("footing", "askPlayerCharacters", "automatic");
    const actors = canvas.scene.tokens.filter(({ name }) => name === "Skeleton");
    for (const [index, token] of actors.entries()) await token.update({ x: 600 + 100 * index, y: 300 });
    const targets = [canvas.scene.tokens.getName("Brannoc")];
    const card = await game.footing.actTogether({ action: "attack", actors, targets });
    for (const ruling of [{ hit: "hit" }, { damage: 26 }, { outcome: "steady", pain: "none" }])
      await game.footing.correct(card, ruling, actors[2]);
  });
  const lines = lastCard(gm).locator(".footing-targets > li:visible");
  await soon(() => lines.allInnerTexts()).toEqual([
    expect.stringMatching(/stands firm.*Serious wound.*Badly hurt/s),
    expect.stringContaining("2 attacks on Brannoc do no harm."),
  ]);
});
