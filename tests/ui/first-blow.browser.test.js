import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { chooseFromMenu, dialog, lastCard, settled, soon, way } from "./support.js";

for (const generation of [13, 14]) {
  browserTest(`from the sheet to a pushed, prone token, and back (v${generation})`, { generation }, async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    const before = await player.tokenState("Brannoc");
    const stats = () => player.evaluate(() => game.user.character.toObject().system);
    const statsBefore = await stats();

    await gm.target("Brannoc");
    const sheet = await gm.openSheet("Troll");
    await sheet.locator("[data-perform=attack]", { hasText: "Great club" }).click();
    await dialog(gm).getByLabel("Dice to risk", { exact: true }).fill("1");
    await dialog(gm).getByLabel("Damage dice to risk").selectOption("None");
    await gm.rollNext([6]);
    await dialog(gm).getByLabel("Modifier").press("Enter");

    await (await way(player, "none", 0)).click();
    await player.rollNext([1, 1]);
    await (await way(player, "roll", 2)).click();
    await settled(player);

    expect(await lastCard(player).locator(".footing-headline").innerText()).toContain("Brannoc is knocked over.");
    const size = await player.evaluate(() => canvas.scene.grid.size);
    expect(await player.tokenState("Brannoc")).toMatchObject({ x: before.x - size, y: before.y, statuses: ["prone"] });
    await soon(() => player.messages().count()).toBe(1);
    expect(await lastCard(player).locator("[data-control]").count()).toBe(0);

    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await settled(player, "undone");
    expect(await player.tokenState("Brannoc")).toEqual(before);
    expect(await stats()).toEqual(statsBefore);
  });

  browserTest(`a plain roll in chat is applied as a blow (v${generation})`, { generation }, async (table) => {
    const gm = await table.seat("gm");
    await gm.selectToken("Troll");
    await gm.target("Skeleton");
    const before = await gm.tokenState("Skeleton");
    await gm.rollNext([1, 3]);
    await gm.say("/gmroll 2d6+8");
    await chooseFromMenu(gm, gm.messages().filter({ has: gm.locator(".dice-roll") }), "Apply as a blow");
    expect(await dialog(gm).getByLabel("Damage", { exact: true }).inputValue()).toBe("12");
    await dialog(gm).getByRole("button", { name: "Apply the blow" }).click();
    await settled(gm);

    const after = await gm.tokenState("Skeleton");
    expect(after.statuses).toEqual(["prone"]);
    expect(after.x).toBeGreaterThan(before.x);
    const [roll, card] = await gm.evaluate(() => game.messages.contents.map(({ whisper }) => whisper));
    expect(roll).not.toEqual([]);
    expect(card).toEqual(roll);
  });
}

browserTest("a player fells a foe with one Shift-click, and the GM clicks nothing", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await player.target("Troll");
  const sheet = await player.openSheet("Brannoc");
  await player.rollNext([6, 6]);
  await gm.rollNext([4, 4, 4, 4, 4, 1, 1, 1]);
  await sheet.locator("[data-perform=attack]", { hasText: "Battle axe" }).click({ modifiers: ["Shift"] });
  await settled(player);
  expect(await lastCard(player).innerText()).toContain("Brannoc: Attack with Battle axe");
  expect((await player.tokenState("Troll")).statuses).toContain("prone");
  await soon(() => player.messages().count()).toBe(1);
});
