// Takes the README's pictures on the practice table.
import { openTable } from "../table/drivers/browser.js";

const viewport = { width: 1280, height: 760 };

async function strikeBrannoc(gm, damage) {
  await gm.evaluate(async (damage) => {
    const [attacker, target] = ["Troll", "Brannoc"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage, damageType: "blunt" });
  }, damage);
}

async function fight(table) {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Isolde").update({ x: 600, y: 400 });
    await game.settings.set("footing", "askPlayerCharacters", "automatic");
    const clumsy = { athletics: 0, acrobatics: 0, combat: 0, hide: 6 };
    for (const name of ["Brannoc", "Isolde"]) await game.actors.getName(name).update({ system: { impact: clumsy } });
    CONFIG.Dice.randomUniform = () => 0.4;
  });
  await gm.target("Brannoc", ["Skeleton", 1]);
  const sheet = await gm.openSheet("Troll");
  await sheet.locator("[data-perform=attack]", { hasText: "Great club" }).click({ modifiers: ["Shift"] });
  await gm.closeWindows();
  await gm.getByRole("button", { name: "Send over" }).click();
  await gm.waitForTimeout(1000);
  await gm.mouse.move(0, 0);
  await gm.waitForTimeout(3000);
  await gm.shot("docs/images/fight.png");
}

async function sheet(table) {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await strikeBrannoc(gm, 13);
  await player.openSheet("Brannoc");
  await player.getByRole("button", { name: /^Risk.*Recommended/ }).waitFor();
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
