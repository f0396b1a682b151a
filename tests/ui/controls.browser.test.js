import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon } from "./support.js";

const layProne = (seat) =>
  seat.evaluate(() =>
    game.actors
      .getName("Brannoc")
      .toggleStatusEffect("prone", { active: true })
      .then(() => {}),
  );

browserTest("the attack dialog follows the typing, and keeps the dice within what may be risked", async (table) => {
  const player = await table.seat("player1");
  const sheet = await player.openSheet("Brannoc");
  await sheet.locator("[data-perform=attack]", { hasText: "Battle axe" }).click();
  const choices = dialog(player).locator(".footing-target");
  await choices.first().waitFor();
  const distances = (await choices.locator(".footing-soft").allInnerTexts()).map(Number.parseFloat);
  expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  await choices.filter({ hasText: "Troll" }).click();

  const [dice, modifier] = ["Dice to risk", "Modifier"].map((name) => dialog(player).getByLabel(name, { exact: true }));
  const figure = () => dialog(player).locator(".footing-figure b").innerText();
  await modifier.fill(" +4 ");
  expect([await figure(), await dice.inputValue()]).toEqual(["12", "4"]);
  await dice.press("ArrowDown");
  await dialog(player).getByLabel("Location").selectOption("Eyes");
  expect([await figure(), await dice.inputValue()]).toEqual(["4", "1"]);

  await dice.fill("3");
  await dice.press("Enter");
  expect(await dialog(player).innerText()).toContain("Dice to risk: 3 is not between 0 and 1.");
  expect(await modifier.inputValue()).toBe(" +4 ");
  expect(await player.messages().count()).toBe(0);

  // Only those are offered whom the action can be aimed at.
  await player.closeWindows();
  await player.target();
  await (await player.openSheet("Brannoc")).locator("[data-perform=shove]").click();
  await choices.first().waitFor();
  expect(await choices.filter({ hasText: "Troll" }).count()).toBe(0);
});

browserTest("an attack from too far away warns, even with Shift", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  for (const seat of [gm, player]) {
    await seat.target("Skeleton");
    const sheet = await seat.openSheet("Brannoc");
    await sheet.locator("[data-perform=attack]", { hasText: "Battle axe" }).click({ modifiers: ["Shift"] });
  }
  await dialog(gm).getByRole("button", { name: "Allow it" }).waitFor();
  await player.notifications().getByText("the GM will be asked").waitFor();
  await lastCard(player).getByText("Waiting for the GM").waitFor();
  await lastCard(gm).getByRole("button", { name: "Cancel" }).click();
  await settled(player, "cancelled");
});

browserTest("a prone man is flagged in the tracker, and stands up from the token HUD or by key", async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const combat = game.combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
    const { id: tokenId, actorId } = canvas.scene.tokens.getName("Brannoc");
    if (!combat.combatants.some((each) => each.tokenId === tokenId)) {
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
    }
  });
  const flag = (await gm.showPanel("combat")).getByAltText("Prone");
  await layProne(gm);
  await flag.waitFor();
  await soon(() => gm.locator("#combat .footing-state").allInnerTexts()).toEqual(["On the ground"]);
  await (await gm.openHud("Brannoc")).getByRole("button", { name: /Stand/ }).click();
  await flag.waitFor({ state: "detached" });

  await layProne(gm);
  await flag.waitFor();
  await gm.keyboard.press("KeyH");
  await flag.waitFor({ state: "detached" });
  expect((await gm.tokenState("Brannoc")).statuses).toEqual([]);
});

browserTest("a weapon dragged to the hotbar attacks from there, and is stored once", async (table) => {
  const gm = await table.seat("gm");
  const macros = () => gm.evaluate(() => game.macros.size);
  const before = await macros();
  await gm.target("Skeleton");
  const weapon = (await gm.openSheet("Troll")).locator("[data-action-id=attack]", { hasText: "Great club" });
  for (const slot of [8, 9]) {
    await weapon.dragTo(gm.locator(`#hotbar [data-slot="${slot}"]`));
    await gm.getByRole("button", { name: `${slot}: Great club` }).waitFor();
  }
  expect(await macros()).toBe(before + 1);
  await gm.locator('#hotbar [data-slot="9"]').click();
  expect(await dialog(gm).locator(".footing-intro").innerText()).toBe("Troll against Skeleton #1, with Great club");
});

browserTest("the house rules are edited, obeyed and reset", async (table) => {
  const gm = await table.seat("gm");
  const stored = () => gm.evaluate(() => game.settings.get("footing", "house").impact ?? {});
  const open = async () =>
    (await gm.showPanel("settings")).getByRole("button", { name: "Edit the house rules" }).click();
  const save = async () => {
    await dialog(gm).getByRole("button", { name: "Save" }).click();
    await dialog(gm).waitFor({ state: "detached" });
  };
  await open();
  const section = dialog(gm).locator("details[open]");
  await section.getByLabel("Knockback rolls on foot").uncheck();
  await section.getByLabel("Attack while prone").fill("3");
  await dialog(gm).getByRole("button", { name: "Save" }).click();
  expect(await section.innerText()).toContain("Attack while prone: 3 is not between");
  expect(await gm.axe(".footing-dialog")).toEqual([]);
  expect(await stored()).toEqual({});

  await section.getByLabel("Attack while prone").fill("−2,5");
  await save();
  expect(await stored()).toEqual({ knockback: false, proneAttack: -2.5 });
  await blow(gm, "Troll", "Skeleton");
  expect((await gm.tokenState("Skeleton")).statuses).toEqual([]);

  await open();
  await section.getByRole("button", { name: "Reset" }).click();
  await save();
  expect(await stored()).toEqual({});
});
