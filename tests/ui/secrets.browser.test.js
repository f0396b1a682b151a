import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, lastCard, settled, soon, updateToken } from "./support.js";

browserTest(
  "an NPC's dice and terms reach only those who observe it, and hiding it later hides its name",
  async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    await blow(gm, "Brannoc", "Troll");
    await settled(player);
    const numbers = (seat) => lastCard(seat).locator(".footing-die, .footing-terms").count();
    expect(await numbers(gm)).toBeGreaterThan(0);
    expect(await numbers(player)).toBe(0);
    expect(await lastCard(player).textContent()).not.toMatch(/armour|athletics/i);

    await updateToken(gm, "Troll", { hidden: true });
    await soon(() => lastCard(player).innerHTML()).not.toContain("Troll");
  },
);

for (const [generation, setting, self] of [
  [13, "rollMode", "selfroll"],
  [14, "messageMode", "self"],
]) {
  browserTest(
    `a self roll shows the writing GM only what she must decide (v${generation})`,
    { generation },
    async (table) => {
      const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
      await player.evaluate((mode) => game.settings.set("core", ...mode).then(() => {}), [setting, self]);
      await player.target("Skeleton");
      const sheet = await player.openSheet("Brannoc");
      await sheet.locator("[data-perform=attack]", { hasText: "Battle axe" }).click({ modifiers: ["Shift"] });
      await lastCard(gm)
        .getByRole("button", { name: /^Allow/ })
        .click();
      await Promise.all([settled(player), settled(gm)]);
      expect(await lastCard(player).textContent()).toMatch(/Battle axe.*Skeleton/);
      expect(await lastCard(gm).textContent()).toBe("Rolled in private.Undo");
      expect(await gm.locator("#chat").innerHTML()).not.toMatch(/Skeleton|axe|footing-die/);
      await lastCard(gm).getByRole("button", { name: "Undo" }).click();
      await settled(player, "undone");
    },
  );
}
