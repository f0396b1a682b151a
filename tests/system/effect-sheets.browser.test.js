import { expect } from "vitest";
import { unlisted } from "../support/api-list.js";
import { browserTest, showTab } from "../support/browser.js";
import { dialog, soon } from "../ui/support.js";

for (const generation of [13, 14]) {
  browserTest(
    `effects are added, switched and removed with no key typed (v${generation})`,
    { generation, audit: true },
    async (table) => {
      const player = await table.seat("player1");
      const stored = () => player.evaluate(() => game.user.character.toObject().system);
      const before = await stored();
      const sheet = await player.openSheet("Brannoc");
      const athletics = async () => Number(await sheet.locator("[data-stat=athletics] .stat-value").textContent());
      const own = await athletics();

      await sheet.getByRole("button", { name: "Add an effect" }).click();
      await dialog(player).getByLabel("Name").fill("<i>Cat</i>’s grace");
      await dialog(player).getByLabel("Adds to").selectOption("Athletics");
      await dialog(player).getByLabel("Amount").fill("lots");
      await dialog(player).getByLabel("Rounds").fill("3");
      await dialog(player).getByRole("button", { name: "Save" }).click();
      expect(await dialog(player).innerText()).toContain("lots");
      await dialog(player).getByLabel("Amount").fill("+1,5");
      await dialog(player).getByRole("button", { name: "Save" }).click();
      await soon(athletics).toBe(own + 1.5);
      const row = sheet.locator(".effects li");
      expect(await row.innerText()).toContain("<i>Cat</i>’s grace +1.5 to Athletics · Rounds: 3");

      await row.getByRole("button", { name: /^Switched on/ }).click();
      await soon(athletics).toBe(own);
      await row.getByRole("button", { name: /^Switched on/ }).click();
      await soon(athletics).toBe(own + 1.5);

      await sheet.getByRole("button", { name: "Edit", exact: true }).click();
      expect(await sheet.getByLabel("Athletics", { exact: true }).inputValue()).toBe(`${own}`);
      await row.getByRole("button", { name: /^Edit/ }).click();
      await dialog(player).getByLabel("Amount").fill("-1");
      await dialog(player).getByLabel("Amount").press("Enter");
      await soon(() => row.innerText()).toContain("−1 to Athletics · Rounds: 3");
      expect(await player.axe(".footing-sheet")).toEqual([]);
      await row.getByRole("button", { name: /^Delete/ }).click();
      await player.getByRole("button", { name: "Yes" }).click();
      await soon(() => row.innerText()).toBe("None.");

      await showTab(sheet, "kit");
      await sheet.getByRole("button", { name: "New gear" }).click();
      await showTab(sheet, "fight");
      const item = player.locator(".footing-item");
      await item.getByRole("button", { name: "Add a bonus" }).click();
      await dialog(player).getByLabel("Amount").fill("2");
      await dialog(player).getByLabel("Amount").press("Enter");
      await soon(() => item.locator(".effects li").innerText()).toContain("+2 to keep your footing");
      await item.getByLabel("Name").fill("Boots");
      await item.getByLabel("Equipped").uncheck();
      await soon(() => row.innerText()).toContain("Boots +2 to keep your footing · Works only while equipped");
      expect(await stored()).toEqual(before);
      expect(unlisted(table.server.touched)).toEqual([]);
    },
  );
}
