import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { dialog, lastCard, settled, soon } from "./support.js";

browserTest("a player learns a skill, is asked for it, gives first aid with it and rests", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await gm.setRuleSet("grit");
  const submit = (seat) => dialog(seat).locator("[type=submit]").click();
  const sheet = await player.openSheet("Brannoc");
  await sheet.locator("a[data-tab=skills]").click();
  await sheet.getByRole("button", { name: "Add a skill" }).click();
  const item = player.locator(".footing-item");
  await item.locator("[data-field=name]").fill("Leech <b>craft");
  await item.getByLabel("Used for first aid").check();
  await item.locator("[data-action=close]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.getByRole("button", { name: "Raise Leech <b>craft" }).click({ clickCount: 2 });
  await soon(() => sheet.locator(".own-skills .stat-value").innerText()).toBe("3");
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator(".own-skills [data-action=roll]").click({ modifiers: ["Shift"] });
  await soon(() => player.messages().last().innerText()).toContain("Wits + Leech <b>craft");
  expect(await player.axe(".own-skills")).toEqual([]);

  await gm.getByRole("button", { name: "Ask for a roll" }).click();
  await dialog(gm).getByLabel("Roll on").selectOption("Leech <b>craft");
  expect(await dialog(gm).locator(".footing-field .footing-odds").count()).toBe(2);
  await dialog(gm).getByLabel("Brannoc").uncheck();
  await soon(() => dialog(gm).innerText()).toContain("none of these creatures has the skill");
  await dialog(gm).getByLabel("Brannoc").check();
  await dialog(gm).getByLabel("Isolde").uncheck();
  await submit(gm);
  await player.rollNext([9, 9, 9, 9, 9]);
  await lastCard(player).locator(".footing-answer").click();
  await soon(() => lastCard(gm).innerText()).toContain("Brannoc succeeds.");

  await gm.evaluate(async () => {
    await game.actors.getName("Brannoc").update({ "system.grit.lethal": 3 });
  });
  const lethal = () => player.evaluate(() => game.user.character.system.grit.lethal);
  await soon(lethal).toBe(3);
  await sheet.locator("a[data-tab=fight]").click();
  // The foe who is still targeted is offered but not ticked, and the unhurt are not listed.
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Troll").actor.update({ "system.grit.lethal": 1 });
  });
  await player.target("Troll");
  await sheet.getByRole("button", { name: "Give first aid" }).click();
  const ticks = () =>
    dialog(player)
      .getByRole("checkbox")
      .evaluateAll((all) => all.map(({ checked }) => checked));
  await soon(ticks).toEqual([false, true]);
  await gm.rollNext([9, 2, 2, 2, 2]);
  await submit(player);
  await soon(lethal).toBe(2);
  await settled(player);
  await sheet.getByRole("button", { name: "Rest", exact: true }).click();
  expect(await dialog(player).getByRole("checkbox").count()).toBe(1);
  await dialog(player).getByLabel("Nights").fill(" 2 ");
  await submit(player);
  await soon(lethal).toBe(0);
});
