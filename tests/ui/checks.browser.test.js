import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon, updateToken, way } from "./support.js";

const ON_THE_ICE = { x: 1200, y: 400 };
const statusesOf = async (seat, name) => (await seat.tokenState(name)).statuses;

browserTest("boots save a man whom the ice would have felled, and Undo leaves him as he was", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await updateToken(gm, "Brannoc", ON_THE_ICE);
  const stats = () => player.evaluate(() => [game.user.character.toObject().system, game.user.character.system.impact]);
  async function takeTheBlow() {
    const before = await stats();
    await blow(gm, "Troll", "Brannoc", { damage: 11, damageType: "cutting" });
    await (await way(player, "roll", 0)).click();
    await settled(player);
    const result = { statuses: await statusesOf(player, "Brannoc"), said: await lastCard(player).textContent() };
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await settled(player, "undone");
    expect(await stats()).toEqual(before);
    return result;
  }
  expect((await takeTheBlow()).statuses).toEqual(["prone"]);

  await gm.evaluate(async () => {
    const changes = [{ key: "system.impact.bonus.footing", value: "2", mode: 2 }];
    const boots = { name: "Hobnailed boots", type: "gear", effects: [{ name: "Hobnailed boots", changes }] };
    await game.actors.getName("Brannoc").createEmbeddedDocuments("Item", [boots]);
  });
  const { statuses, said } = await takeTheBlow();
  expect(statuses).toEqual([]);
  expect(said).toContain("Hobnailed boots+2Slippery ground−6");
});

browserTest(
  "the GM calls a check from the HUD and from a journal, adjusts it, and rolls for the rest",
  async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    await gm.target("Brannoc", "Isolde", "Skeleton");
    const hud = await gm.openHud("Troll");
    await hud.getByRole("button", { name: "Keep your feet!" }).click();
    const odds = () => dialog(gm).locator(".footing-odds").first().getAttribute("aria-label");
    const ordinary = await odds();
    await dialog(gm).getByLabel("Difficulty").selectOption({ label: "Hard (12)" });
    expect(await odds()).not.toBe(ordinary);
    await dialog(gm).getByLabel("Modifier to footing", { exact: true }).fill("+3");
    await dialog(gm).getByLabel("Modifier to footing", { exact: true }).fill("");
    await dialog(gm).getByRole("button", { name: "Call for the check" }).click();
    expect(await dialog(gm).innerText()).toContain("needs a number");
    await dialog(gm).getByLabel("Modifier to footing", { exact: true }).fill("0");
    expect(await gm.axe(".footing-dialog")).toEqual([]);
    await dialog(gm).getByRole("button", { name: "Call for the check" }).click();
    await soon(() => lastCard(player).innerText()).toContain("Brannoc rolls for footing against 12.");

    await lastCard(gm).getByRole("button", { name: "Adjust" }).first().click();
    await dialog(gm).getByLabel("Modifier to footing", { exact: true }).fill("-2");
    await dialog(gm).getByLabel("Modifier to footing", { exact: true }).press("Enter");
    await soon(() => lastCard(player).innerText()).toMatch(/Modifier from the GM\s+−2/);
    expect(
      await lastCard(player)
        .getByRole("button", { name: /Roll for all/ })
        .count(),
    ).toBe(0);
    await lastCard(gm).getByRole("button", { name: "Roll for all who are waiting" }).click();
    await settled(player);

    await gm.target();
    await gm.evaluate(async () => {
      const pages = [{ name: "Deck", type: "text", text: { content: "<p>@Footing[30]{The deck lurches}</p>" } }];
      await (await JournalEntry.create({ name: "Storm", pages })).sheet.render({ force: true });
    });
    await gm.getByRole("button", { name: "The deck lurches" }).click();
    await soon(() => statusesOf(gm, "Troll")).toEqual(["prone"]);
    await gm.evaluate(() => void game.macros.getName("Keep your feet!").execute());
    expect(await dialog(gm).getByLabel("Troll", { exact: true }).isChecked()).toBe(true);
  },
);

browserTest("with no map, a player joins the combat and attacks from his sheet", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await gm.evaluate(async () => {
    for (const scene of game.scenes.contents) await scene.delete();
    await Combat.create({ active: true, combatants: [{ actorId: game.actors.getName("Skeleton").id }] });
  });
  await player.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => {}));
  const sheet = player.locator(".footing-actor");
  await sheet.getByRole("button", { name: "Join the combat" }).click();
  await soon(() => gm.evaluate(() => game.combat.combatants.size)).toBe(2);
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  await sheet.locator(".weapons button").first().click();
  await dialog(player).getByRole("button", { name: "Skeleton" }).click();
  await dialog(player).getByRole("button", { name: "Attack" }).click();
  await settled(player);
  const said = await lastCard(player).innerText();
  expect(said).toContain("Skeleton");
  expect(said).not.toContain("no longer on the scene");
});
