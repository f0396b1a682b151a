import { expect } from "vitest";
import { browserTest, showTab } from "../support/browser.js";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const cellSize = (page) => page.evaluate(() => canvas.grid.size);

browserTest("a dragged token moves for everyone, stays after a reload, and goes back on a reset", async (table) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const { x } = await gm.tokenState("Skeleton");
  const moved = x + (await cellSize(gm));
  expect(await gm.dragToken("Skeleton", 1, 0)).toBe("1 m");
  await eventually(async () => (await player.tokenState("Skeleton")).x).toBe(moved);

  await gm.reload();
  await gm.ready();
  expect((await gm.tokenState("Skeleton")).x).toBe(moved);

  await gm.getByRole("button", { name: "Reset" }).click();
  await Promise.all([player.waitForEvent("load"), gm.getByRole("button", { name: "Yes" }).click()]);
  await player.ready();
  expect((await player.tokenState("Skeleton")).x).toBe(x);
});

browserTest("a token is targeted by its crosshair, by the T key, or by a player's click", async (table) => {
  const gm = await table.seat("gm");
  const targets = (page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const skeleton = await gm.token("Skeleton");
  await skeleton.locator(".ring").hover();
  await skeleton.locator(".target-button").click();
  expect(await targets(gm)).toEqual(["Skeleton"]);
  await (await gm.token("Troll")).locator(".ring").hover();
  await gm.keyboard.press("Shift+KeyT");
  expect(await targets(gm)).toEqual(["Skeleton", "Troll"]);
  expect(await gm.locator("#board .reticle").count()).toBe(2);

  const player = await table.seat("player1");
  await (await player.token("Troll")).locator(".ring").click();
  expect(await targets(player)).toEqual(["Troll"]);
});

for (const generation of [13, 14]) {
  browserTest(`a private roll is a placeholder to other players on v${generation}`, { generation }, async (table) => {
    const roller = await table.seat("player1");
    const other = await table.seat("player2");
    await roller.selectOption("#roll-privacy", { label: "Private roll, to the GM" });
    await roller.rollNext([3, 4]);
    await roller.say("/r 2d6+8");
    expect(await roller.locator(".dice-total").innerText()).toBe("15");
    expect(await other.locator(".dice-total").innerText()).toBe("?");

    await roller.say("<b>bold</b>");
    await other.getByText("<b>bold</b>").waitFor();
    await roller.say("/dance");
    expect(await roller.notifications().innerText()).toContain("/dance is not a chat command");
  });
}

browserTest("the GM sets a status, runs a combat and stocks the scene from a compendium", async (table) => {
  const gm = await table.seat("gm");
  await (await gm.token("Troll")).locator(".ring").click({ button: "right" });
  await gm.getByRole("button", { name: "Statuses" }).click();
  await gm.click('#token-hud [data-status-id="prone"]');
  await (await gm.token("Troll")).locator('[data-status="prone"]').waitFor();
  await gm.keyboard.press("Escape");

  const tracker = await gm.showPanel("combat");
  await tracker.getByRole("button", { name: "Begin combat" }).click();
  await tracker.getByRole("button", { name: "Next turn" }).click();
  await tracker.locator(".combatant.active:nth-child(2)").waitFor();
  await tracker.getByRole("button", { name: "End combat" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await tracker.getByText("No combat yet").waitFor();

  const packs = await gm.showPanel("compendium");
  const giant = packs.locator(".directory-item", { hasText: "Giant" }).first();
  await packs
    .locator("details", { has: gm.getByText("Giant", { exact: true }) })
    .locator("summary")
    .click();
  await giant.dragTo(gm.locator("#board"));
  await gm.locator('#board .token[data-name="Giant"]').waitFor();
});

browserTest("axe passes the page in either theme; a window refuses a faulty template by name", async (table) => {
  const gm = await table.seat("gm");
  for (const [theme, panel] of [
    ["light", "actors"],
    ["dark", "settings"],
  ]) {
    await gm.setTheme(theme);
    await gm.showPanel(panel);
    expect(await gm.axe()).toEqual([]);
  }

  await gm.route("**/two-roots.hbs", (route) => route.fulfill({ body: "<p></p><p></p>" }));
  await gm.route("**/helper.hbs", (route) => route.fulfill({ body: "<p>{{#select 1}}{{/select}}</p>" }));
  const failureOf = (template) =>
    gm.evaluate((template) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template } };
      }
      return new Probe().render({ force: true }).catch(({ message }) => message);
    }, template);
  expect(await failureOf("two-roots.hbs")).toContain('"body" of Probe must render a single HTML element');
  expect(await failureOf("helper.hbs")).toContain('Missing helper: "select"');
});

browserTest("an item is dragged from a compendium to a sheet, and from there to the hotbar", async (table) => {
  const gm = await table.seat("gm");
  const sheet = await gm.openSheet("Troll");
  const packs = await gm.showPanel("compendium");
  const dagger = gm.getByText("Dagger", { exact: true });
  await packs.locator("details", { has: dagger }).locator("summary").click();
  await packs.locator(".directory-item", { has: dagger }).dragTo(sheet);
  await showTab(sheet, "fight");
  await sheet.locator('[draggable="true"]', { hasText: "Dagger" }).first().dragTo(gm.locator('[data-slot="8"]'));
  await gm.getByRole("button", { name: /^8: .*Dagger/ }).waitFor();

  await gm.closeWindows();
  await gm.target("Skeleton");
  await gm.keyboard.press("Digit8");
  await gm.locator(".application", { hasText: "Dagger" }).waitFor();
});

browserTest("the ruler shows what kneeling costs, and a rebound key outlasts a change of version", async (table) => {
  const gm = await table.seat("gm");
  await gm.setRuleSet("ground");
  await (await gm.openHud("Skeleton")).getByRole("button", { name: "Statuses" }).click();
  await gm.click('#token-hud [data-status-id="oneKnee"]');
  await (await gm.token("Skeleton")).locator('[data-status="oneKnee"]').waitFor();
  await gm.keyboard.press("Escape");
  expect(await gm.dragToken("Skeleton", 1, 0)).toBe("1 m (costs 3 m)");

  await (await gm.showPanel("settings")).getByLabel("Wrestle").press("Shift+KeyK");
  await Promise.all([gm.waitForEvent("load"), gm.selectOption('#top-bar [name="imitate"]', "14")]);
  await gm.ready();
  expect(await gm.evaluate(() => game.release.generation)).toBe(14);
  expect(await (await gm.showPanel("settings")).getByLabel("Wrestle").inputValue()).toBe("Shift+K");
});
