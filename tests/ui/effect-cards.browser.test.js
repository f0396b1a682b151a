import { expect } from "vitest";
import { browserTest, showTab } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon, way } from "./support.js";

browserTest("the prompt and the card name each bonus, follow a tick, and keep a secret", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const gmSheet = await gm.openSheet("Brannoc");
  for (const [name, amount, isSecret] of [
    ["Boots", "4", false],
    ["Witch’s hex", "-1", true],
  ]) {
    await gmSheet.getByRole("button", { name: "Add an effect" }).click();
    await dialog(gm).getByLabel("Name").fill(name);
    await dialog(gm).getByLabel("Hide it from players").setChecked(isSecret);
    await dialog(gm).getByLabel("Amount").fill(amount);
    await dialog(gm).getByLabel("Amount").press("Enter");
    await dialog(gm).waitFor({ state: "detached" });
  }
  await gm.closeWindows();

  const sheet = await player.openSheet("Brannoc");
  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  await showTab(sheet, "skills");
  await sheet.getByRole("button", { name: "Add a specialism" }).click();
  await dialog(player).getByLabel("Value").fill("3");
  await dialog(player).getByLabel("Value").press("Enter");
  await soon(() => dialog(player).innerText()).toContain("Name cannot be empty.");
  await dialog(player).getByLabel("Name").fill("Sea legs");
  await dialog(player).getByLabel("Name").press("Enter");
  await soon(() => sheet.innerText()).toContain("Sea legs");
  expect(await sheet.innerHTML()).not.toContain("hex");
  await player.closeWindows();
  const stats = () => player.evaluate(() => game.user.character.toObject().system);
  const before = await stats();

  await blow(gm, "Troll", "Brannoc", { damage: 12 });
  const card = lastCard(player);
  const noDice = await way(player, "roll", 0);
  const odds = () => noDice.locator(".footing-result").textContent();
  const unticked = await odds();
  expect(await card.innerText()).toMatch(/Boots\s+\+4\s+Something unseen\s+−1/);
  await card.getByLabel("Sea legs (+3 to Athletics)").check();
  expect(await odds()).not.toBe(unticked);
  expect(await player.axe(".footing-card")).toEqual([]);
  await noDice.click();
  await settled(player);
  expect(await card.textContent()).toMatch(/Boots\+4Something unseen−1Sea legs\+3/);
  expect(await player.locator("#chat").innerHTML()).not.toContain("hex");
  expect(await lastCard(gm).textContent()).toContain("Witch’s hex−1");
  expect((await player.tokenState("Brannoc")).statuses).toEqual([]);

  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await settled(player, "undone");
  expect(await stats()).toEqual(before);
});
