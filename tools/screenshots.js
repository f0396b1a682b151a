// Takes the README's pictures on the practice table.
import { openTable } from "../tests/support/browser.js";

const viewport = { width: 1280, height: 760 };

async function strikeBrannoc(gm, damage) {
  await gm.evaluate(async (damage) => {
    const [attacker, target] = ["Troll", "Brannoc"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage, damageType: "blunt" });
  }, damage);
}

async function fight(table) {
  const gm = await table.seat("gm");
  await gm.target("Brannoc");
  const sheet = await gm.openSheet("Troll");
  await gm.rollNext([6, 5, 5, 4, 4, 3, 3, 2]);
  await sheet.locator("[data-perform=attack]", { hasText: "Great club" }).click({ modifiers: ["Shift"] });
  await gm.closeWindows();
  await gm.getByLabel("Dice for Dodge").selectOption("No dice");
  await gm.getByRole("button", { name: /^Dodge/ }).click();
  await gm.getByRole("button", { name: /^2d6/ }).click();
  await gm.getByRole("button", { name: "Correct" }).waitFor();
  await gm.mouse.move(0, 0);
  await gm.waitForTimeout(3000);
  await gm.shot("docs/images/fight.png");
}

async function sheet(table) {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await strikeBrannoc(gm, 13);
  await player.openSheet("Brannoc");
  await player.getByRole("button", { name: /^2d6/ }).waitFor();
  await player.waitForTimeout(1000);
  await player.shot("docs/images/sheet.png");
}

for (const [theme, take] of [
  ["light", fight],
  ["dark", sheet],
]) {
  const table = await openTable({ theme, viewport });
  await take(table).finally(() => table.close());
}
