import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon, updateToken } from "./support.js";

browserTest("a hidden attacker has no name, weapon or numbers for his victim, who can still roll", async (table) => {
  const [gm, victim, other] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
  await updateToken(gm, "Troll", { hidden: true });
  await gm.target("Brannoc");
  const sheet = await gm.openSheet("Troll");
  await gm.rollNext([6, 6]);
  await sheet.locator("[data-perform=attack]", { hasText: "Great club" }).click({ modifiers: ["Shift"] });
  await settled(other, "waiting");
  expect(await lastCard(other).innerText()).toContain("Waiting for Brannoc");
  expect(await lastCard(other).locator(".footing-answer").count()).toBe(0);

  await victim.rollNext([1, 1]);
  await lastCard(victim).getByRole("button", { name: "No reaction" }).click();
  await lastCard(victim)
    .getByRole("button", { name: /^No dice/ })
    .click();
  await settled(victim);
  const seen = await victim.locator("#chat").innerHTML();
  expect(seen).toContain("Someone unseen");
  expect(seen).not.toMatch(/troll|club|melee/i);
  expect(await lastCard(gm).textContent()).toMatch(/Troll.*Great club.*Melee/);
});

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

browserTest("hostile names stay text on cards and in dialogs", async (table) => {
  const gm = await table.seat("gm");
  const [markup, inline] = ["<img src=x onerror=alert(1)>", "[[/r 1d6]] @UUID[Actor.x]{y} {name} $&"];
  await updateToken(gm, "Troll", { name: markup });
  await updateToken(gm, "Skeleton", { name: inline });
  await blow(gm, markup, inline);
  await settled(gm);
  expect(await lastCard(gm).locator(".footing-headline").innerText()).toBe(`${inline} is knocked over.`);
  expect(await lastCard(gm).locator(".footing-deed").innerText()).toContain(markup);

  const sheet = await gm.openSheet(markup);
  await sheet.locator("[data-perform=attack]").first().click();
  await dialog(gm).getByRole("button", { name: inline }).click();
  expect(await dialog(gm).locator(".action .footing-intro").innerText()).toContain(`${markup} against ${inline}`);
  expect(await gm.locator('img[src="x"], .footing-card a').count()).toBe(0);
});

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
      expect(await lastCard(player).textContent()).toMatch(/Skeleton.*Battle axe/);
      expect(await lastCard(gm).textContent()).toBe("Rolled in private.Undo");
      expect(await gm.locator("#chat").innerHTML()).not.toMatch(/Skeleton|axe|footing-die/);
      await lastCard(gm).getByRole("button", { name: "Undo" }).click();
      await settled(player, "undone");
    },
  );
}
