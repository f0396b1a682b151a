import { expect } from "vitest";
import { unlisted } from "../support/api-list.js";
import { browserTest, showTab } from "../support/browser.js";
import { dialog, soon } from "../ui/support.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const stored = (page) => page.evaluate(() => game.actors.getName("Brannoc").toObject().system);
const update = (page, changes) =>
  page.evaluate(
    (changes) =>
      game.actors
        .getName("Brannoc")
        .update(changes)
        .then(() => {}),
    changes,
  );
const NOTES = "<b>bold</b> [[1d6]] @UUID[Actor.x]{y}\n  second line";

browserTest(
  "a biography outlasts a blow, shows old notes as they were written, and keeps its secrets",
  { audit: true },
  async (table) => {
    const gm = await table.seat("gm");
    await update(gm, { "system.notes": NOTES, ownership: { default: 2 } });
    const sheet = await gm.openSheet("Brannoc");
    await showTab(sheet, "biography");
    const text = sheet.locator("div.rich-text");
    await text.getByText("second line").waitFor();
    expect((await text.locator("> p").last().innerText()).replaceAll("\u2060", "").replaceAll("\u00a0", " ")).toBe(
      NOTES,
    );
    expect(await text.locator("a").count()).toBe(0);
    const { biography } = await stored(gm);
    await button(sheet, "Edit").click();
    const isolde = await gm.evaluate(() => game.actors.getName("Isolde").uuid);
    const written = `<p onclick="x()">Owes @UUID[${isolde}] [[/r 1d6 + @impact.strength]]</p><section class="secret"><p>A spy</p></section>`;
    const editor = sheet.locator("prose-mirror textarea");
    await editor.fill(written);
    await update(gm, { "system.impact.wounds.medium": 1 });
    await sheet.getByText("−2 to all rolls").waitFor({ state: "attached" });
    expect([await editor.inputValue(), (await stored(gm)).biography]).toEqual([written, biography]);

    await button(sheet, "Done").click();
    await text.getByText("Owes").waitFor();
    expect(await stored(gm)).toMatchObject({ biography: expect.not.stringContaining("onclick") });
    expect(await text.locator("a").allInnerTexts()).toEqual(["Isolde", "1d6 + 3"]);
    await text.getByText("A spy").waitFor();
    await text.locator(".inline-roll").click();
    await gm.messages().locator(".dice-formula").getByText("1d6 + 3").waitFor();

    const observer = await table.seat("player2");
    await observer.evaluate(() =>
      game.actors
        .getName("Brannoc")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    await observer.getByRole("button", { name: "Biography" }).click();
    await observer.locator(".footing-actor .content-link").waitFor();
    expect(await observer.locator(".footing-actor").innerHTML()).not.toContain("A spy");
    expect(unlisted(table.server.touched)).toEqual([]);
  },
);

browserTest(
  "a player keeps traits, quantities, money and experience",
  { generation: 14, audit: true },
  async (table) => {
    const player = await table.seat("player1");
    const sheet = await player.openSheet("Brannoc");
    const type = async (label, words) => {
      await sheet.getByLabel(label, { exact: true }).fill(words);
      await player.keyboard.press("Enter");
    };
    await showTab(sheet, "kit");
    for (const [typed, money] of [
      ["20", 20],
      ["+2,5", 22.5],
      ["−30", 22.5],
      ["-10", 12.5],
    ]) {
      await type("Money", typed);
      await soon(async () => (await stored(player)).money).toBe(money);
    }
    await player.notifications().getByText("Money: 30 cannot be taken from 22.5.").waitFor();
    const weight = async () => Number.parseFloat(await sheet.locator(".kit .aside").innerText());
    const [carried, axe] = [await weight(), Number.parseFloat(await sheet.locator(".kit-weight").first().innerText())];
    await type("Quantity: Battle axe", "+2");
    await soon(weight).toBeCloseTo(carried + 2 * axe);
    await showTab(sheet, "skills");
    await type("Earned", "12");
    await type("Spent", "+5");
    await sheet.getByText("Left to spend: 7").waitFor();

    await showTab(sheet, "traits");
    await button(sheet, "New trait").click();
    const item = player.locator(".footing-item");
    await item.getByLabel("Name").fill("<i>Sure</i> [[1d6]]");
    await item.getByLabel("Kind").selectOption("Curse");
    await button(item, "Add a bonus").click();
    await dialog(player).getByLabel("Amount").fill("2");
    await player.keyboard.press("Enter");
    await item
      .locator("prose-mirror textarea")
      .fill('<p>Rooted.</p><section class="secret"><p>By a witch</p></section>');
    await item.locator("[data-action=close]").click();
    await sheet.locator(".traits").getByText("By a witch").waitFor();
    const bonus = () => player.evaluate(() => game.user.character.system.impact.bonus.footing);
    expect(await bonus()).toBe(2);
    await sheet.locator(".traits .equip").click();
    await soon(bonus).toBe(0);

    await sheet.locator(".traits [data-action=showItem]").click();
    const shown = (await player.messages().last().innerText()).replaceAll("\u2060", "");
    expect(shown).toMatch(/^Brannoc.*<i>Sure<\/i> \[\[1d6]]\s+Curse · \+2 to keep your footing\s+Rooted\.$/s);
    expect(await player.axe(".footing-sheet, .footing-shown-item")).toEqual([]);
    expect(unlisted(table.server.touched)).toEqual([]);
  },
);

browserTest("no text is lost to a second writer, or to the HTML view", { audit: true }, async (table) => {
  const player = await table.seat("player1");
  await update(player, { "system.biography": "<p>Born.</p>" });
  const sheet = await player.openSheet("Brannoc");
  await showTab(sheet, "biography");
  await button(sheet, "Edit").click();
  await button(sheet, "HTML view").click();
  await sheet.locator("code-mirror textarea").fill("<p>Born.</p><p>Fled.</p>");
  await update(player, { "system.biography": "<p>Foretold.</p><p>Born.</p>" });
  await button(sheet, "Done").click();
  await player.notifications().getByText("Both versions were kept").waitFor();
  expect((await stored(player)).biography).toBe("<p>Foretold.</p><p>Born.</p><p>Fled.</p>");
  expect(unlisted(table.server.touched)).toEqual([]);
});

browserTest("careless clicks and keys on a sheet do what was meant", async (table) => {
  const [gm, reader] = [await table.seat("gm"), await table.seat("player1", "de")];
  await update(gm, { "system.money": 20, "system.impact.specialisms": [{ name: "Ropes" }] });
  const sheet = await gm.openSheet("Brannoc");
  const focusIsOnSheet = () => sheet.evaluate((root) => root.contains(document.activeElement));

  await gm.evaluate(() => void game.actors.getName("Brannoc").toggleStatusEffect("prone"));
  const stand = sheet.locator("[data-perform=stand]");
  await stand.press("Enter");
  await stand.waitFor({ state: "detached" });
  expect(await focusIsOnSheet()).toBe(true);

  await showTab(sheet, "kit");
  await sheet.getByLabel("Money").click();
  for (const [keys, money] of [
    ["-15", 5],
    ["+3", 8],
    ["12", 12],
  ]) {
    await gm.keyboard.type(`${keys}\n`);
    await soon(async () => (await stored(gm)).money).toBe(money);
  }
  await sheet.getByLabel("Quantity: Battle axe").click();
  await gm.keyboard.press("End");
  await gm.keyboard.type("+3\n");
  await soon(() => sheet.getByLabel("Quantity: Battle axe").inputValue()).toBe("4");

  await button(sheet, "Show Battle axe in chat").click();
  await reader
    .messages()
    .locator(".footing-shown-head")
    .getByText(/^Waffe · /)
    .waitFor();

  await button(sheet, "Edit").click();
  for (const [tab, name] of [
    ["kit", "Battle axe"],
    ["skills", "Ropes"],
  ]) {
    await showTab(sheet, tab);
    await button(sheet, `Delete ${name}`).press("Enter");
    await button(gm, "Yes").press("Enter");
    await button(sheet, `Delete ${name}`).waitFor({ state: "detached" });
    expect(await focusIsOnSheet()).toBe(true);
  }
});
