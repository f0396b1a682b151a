import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { dialog, lastCard, settled, soon } from "./support.js";

const SKELETONS = [0, 1, 2, 3, 4, 5].map((index) => ["Skeleton", index]);

async function onTheField(table) {
  const gm = await table.seat("gm");
  await gm.viewScene("The tourney field");
  await gm.waitForFunction(() => canvas.scene.name === "The tourney field");
  return gm;
}

async function undo(gm) {
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await settled(gm, "undone");
}

browserTest("a blast among six spares the one behind the wall, and is undone", { generation: 14 }, async (table) => {
  const gm = await onTheField(table);
  const states = () => Promise.all(SKELETONS.map((which) => gm.tokenState(which)));
  const before = await states();
  const brazier = await gm.evaluate(() => {
    const { x, y } = new DOMPoint(750, 650).matrixTransform(document.querySelector("#board").getScreenCTM());
    return [x, y];
  });
  const tool = gm.locator("#scene-controls").getByRole("button", { name: "Blast" });

  await tool.click();
  await gm.keyboard.press("Escape");
  await gm.mouse.click(...brazier);
  expect(await dialog(gm).count()).toBe(0);

  await tool.click();
  await gm.mouse.click(...brazier);
  await soon(() => dialog(gm).locator(".footing-victims li").count()).toBe(5);
  expect(new Set(await dialog(gm).locator(".footing-victims li").allInnerTexts()).size).toBe(5);
  await dialog(gm).getByLabel("Damage").fill("12");
  await gm.keyboard.press("Enter");
  await settled(gm);
  const outwards = [
    [-100, 0],
    [0, -100],
    [-100, -100],
    [0, 100],
    [-100, 100],
  ];
  const thrown = outwards.map(([right, down], index) => {
    const { x, y } = before[index];
    return { ...before[index], x: x + right, y: y + down, statuses: ["prone"] };
  });
  await soon(states).toEqual([...thrown, before[5]]);
  expect(await lastCard(gm).textContent()).toContain("A blast with a radius of 3 m.");

  await undo(gm);
  await soon(states).toEqual(before);
});

browserTest("a lance charge unhorses a knight, and is undone", { generation: 13 }, async (table) => {
  const gm = await onTheField(table);
  const foe = ["Knight", 1];
  const saddle = async () =>
    gm.evaluate((id) => canvas.scene.tokens.get(id).flags.footing.saddle?.gait, (await gm.tokenState(foe)).id);
  await gm.target(foe);
  const before = await gm.tokenState(foe);
  // Every d6 shows 4.
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.4));
  const sheet = await gm.openSheet(["Knight", 0]);
  await sheet.getByRole("button", { name: /^Gait/ }).click();
  await dialog(gm).getByRole("combobox").selectOption("gallop");
  await dialog(gm).getByRole("button", { name: "Gait" }).click();
  await settled(gm);
  await sheet
    .getByRole("button", { name: /^Lance/ })
    .first()
    .click();
  await dialog(gm).getByRole("button", { name: "Attack" }).click();
  await soon(() => lastCard(gm).innerText()).toContain("is knocked out of the saddle");
  expect(await lastCard(gm).textContent()).toMatch(/Charge\s*\+?6/);
  await soon(async () => [(await gm.tokenState(foe)).statuses, await saddle()]).toEqual([["prone"], undefined]);

  await undo(gm);
  await soon(async () => [await gm.tokenState(foe), await saddle()]).toEqual([before, "walk"]);
});
