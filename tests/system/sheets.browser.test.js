import { expect } from "vitest";
import { legInjury } from "../../module/rules/legs/injuries.ts";
import { browserTest, showTab } from "../support/browser.js";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

const stored = (page, name, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name)._source, path), [name, path]);
const update = (page, name, changes) =>
  page.evaluate(
    async ([name, changes]) => {
      await game.actors.getName(name).update(changes);
    },
    [name, changes],
  );
const field = (sheet, path) => sheet.locator(`[data-field="${path}"]`);
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function type(input, words) {
  await input.fill(words);
  await input.press("Enter");
}

async function edit(sheet) {
  await button(sheet, "Edit").click();
  await field(sheet, "name").waitFor();
}

browserTest("an empty or overlong name keeps the old one", async (table) => {
  const player = await table.seat("player1");
  const sheet = await player.openSheet("Brannoc");
  expect(await field(sheet, "system.impact.strength").count()).toBe(0);
  await edit(sheet);
  await type(field(sheet, "name"), "  ");
  await player.notifications().getByText("Name cannot be empty.").waitFor();
  await type(field(sheet, "name"), "n".repeat(201));
  await player.notifications().getByText("the limit is 200").waitFor();
  expect(await field(sheet, "name").inputValue()).toBe("Brannoc");
});

browserTest("a change from elsewhere neither wipes typing nor is written over", { generation: 14 }, async (table) => {
  const gm = await table.seat("gm");
  const sheet = await gm.openSheet("Brannoc");
  await edit(sheet);
  await showTab(sheet, "skills");
  const before = await stored(gm, "Brannoc", "system.impact.melee");
  await field(sheet, "system.impact.melee").fill("1");
  await update(gm, "Brannoc", { "system.impact.wounds.medium": 1, "system.impact.riding": 9 });
  await sheet.getByText("−2 to all rolls").waitFor({ state: "attached" });
  expect(await stored(gm, "Brannoc", "system.impact.melee")).toBe(before);
  await gm.keyboard.type("1");
  await gm.keyboard.press("Tab");
  await eventually(() => stored(gm, "Brannoc", "system.impact")).toMatchObject({
    melee: 11,
    riding: 9,
    wounds: { medium: 1 },
  });

  await sheet.locator("[data-edit=img]").press("Enter");
  await type(gm.locator("dialog [name=path]"), "icons/svg/skull.svg");
  await eventually(() => stored(gm, "Brannoc", "img")).toBe("icons/svg/skull.svg");

  await field(sheet, "system.impact.melee").fill("4");
  await button(sheet, "Done").click({ delay: 300 });
  await eventually(() => sheet.locator('[data-stat="melee"] .stat-value').textContent()).toBe("4");
});

browserTest("names stay text", async (table) => {
  const hostile = `<img src=x onerror="window.ran=1">[[/r 1d6]]{item}`;
  const gm = await table.seat("gm");
  const sheet = await gm.openSheet("Brannoc");
  await edit(sheet);
  await type(field(sheet, "name"), hostile);
  await showTab(sheet, "kit");
  await button(sheet, "New weapon").click();
  const item = gm.locator(".footing-item");
  await type(field(item, "name"), hostile);
  await button(item, "Done").click();
  await eventually(() => item.locator("h2.title").textContent()).toBe(hostile);
  await item.locator("[data-action=close]").click();

  await button(sheet, `Delete ${hostile}`).click();
  await gm.getByText(`Delete “<img src=x onerror=`).waitFor();
  await gm.locator("dialog [data-action=no]").click();
  await button(sheet, "Done").click();
  await showTab(sheet, "fight");
  await sheet.locator(".action-button").filter({ hasText: hostile }).hover();
  expect(await sheet.locator("h2.title").textContent()).toBe(hostile);
  expect(await gm.locator("img[src=x]").count()).toBe(0);
  expect(await gm.evaluate(() => window.ran)).toBeUndefined();
});

browserTest("items are dragged between sheets and to the hotbar, stowed and deleted", async (table) => {
  const gm = await table.seat("gm");
  const giver = await gm.openSheet("Brannoc");
  const taker = await gm.openSheet("Troll");
  await gm.evaluate(() => {
    game.actors.getName("Brannoc").sheet.setPosition({ left: 0, width: 620 });
    canvas.scene.tokens.getName("Troll").actor.sheet.setPosition({ left: 630, width: 620 });
  });
  const name = await giver.locator(".weapons .action-name").first().textContent();
  const rowIn = (sheet) => sheet.locator(".kit li").filter({ hasText: name });
  const kg = async (scope) => Number.parseFloat(await scope.textContent());
  const carried = await kg(taker.locator(".kit .aside"));
  await showTab(giver, "kit");
  await rowIn(giver).locator("img").dragTo(taker.locator(".masthead"));
  await rowIn(taker).waitFor();
  expect(await taker.locator(".weapons").getByText(name).count()).toBe(1);
  expect(await kg(taker.locator(".kit .aside"))).toBeCloseTo(carried + (await kg(rowIn(giver).locator(".kit-weight"))));

  await button(taker, `Equipped: ${name}`).click();
  await taker.locator(".weapons").getByText(name).waitFor({ state: "detached" });
  await edit(taker);
  await button(taker, `Delete ${name}`).click();
  await gm.locator("dialog [data-action=yes]").click();
  await rowIn(taker).waitFor({ state: "detached" });
  expect(await rowIn(giver).count()).toBe(1);

  await showTab(giver, "fight");
  const slot = gm.locator('#hotbar [data-slot="1"]');
  await giver.locator(".weapons li").first().dragTo(slot);
  await eventually(() => gm.evaluate(() => game.macros.get(game.user.hotbar[1])?.name)).toBe(name);
  await gm.closeWindows();
  await gm.target("Troll");
  await slot.click();
  await gm.locator(".footing-dialog").getByText(name).first().waitFor();
});

for (const generation of [13, 14]) {
  browserTest(`the GM injures and heals legs on the figure, as v${generation}`, { generation }, async (table) => {
    const gm = await table.seat("gm");
    const sheet = await gm.openSheet("Brannoc");
    const statuses = async () => (await gm.tokenState("Brannoc")).statuses;
    const injure = async (leg, injury) => {
      await button(sheet, `Injure: ${leg}`).press("Enter");
      await gm.locator("dialog [name=injury]").selectOption(injury);
      await gm.locator("dialog [data-action=ok]").click();
    };
    expect(await sheet.locator(".body-figure").count()).toBe(0);
    await edit(sheet);
    await injure("Left leg", "shinBone0broken");
    await button(sheet, "Done").click();
    await eventually(statuses).toEqual(["oneKnee"]);
    await sheet.getByText("out below the knee").waitFor();
    await sheet.locator(".actions .refused").getByText("the legs will not bear").waitFor();

    await gm.evaluate(() => game.settings.set("footing", "house", { impact: { legNumbTurns: 8 } }).then(() => {}));
    await gm.rollNext([7]);
    await injure("Right leg", "upperNerve1numbed");
    await eventually(statuses).toEqual(["prone"]);
    expect((await stored(gm, "Brannoc", "system.timers")).upperNerve1numbed).toBeGreaterThanOrEqual(7);
    await eventually(() => sheet.locator(".limb .cross").count()).toBe(2);

    await button(sheet, "Heal: Left leg, shin broken").click();
    await button(sheet, "Heal: Right leg, nerve in the thigh numbed").click();
    await eventually(() => stored(gm, "Brannoc", "system.injuries")).toEqual({});
    expect(await stored(gm, "Brannoc", "system.timers")).toEqual({});
    await sheet.locator('[data-perform="stand"]:not(.refused)').click({ modifiers: ["Shift"] });
    await eventually(statuses).toEqual([]);

    await edit(sheet);
    await button(sheet, "Injure the spine").click();
    await eventually(statuses).toEqual(["prone"]);

    await gm.closeWindows();
    await update(gm, "Skeleton", { "system.injuries.foot0bruised": legInjury(0, "foot", "bruised") });
    const heal = async (index) => button(await gm.openSheet(["Skeleton", index]), "Heal: Left leg, foot bruised");
    const inherited = await heal(0);
    await inherited.click();
    await inherited.waitFor({ state: "detached" });
    await (await heal(1)).waitFor();
  });
}

browserTest("a player rolls and counts wounds by keyboard, and sees little of a stranger", async (table) => {
  const gm = await table.seat("gm");
  await update(gm, "Isolde", {
    "system.biography": "<p>A secret</p>",
    ownership: { default: 1 },
  });
  const player = await table.seat("player1");
  const sheet = await player.openSheet("Brannoc");
  expect(await sheet.locator("[data-action=injure], [data-action=toggleSpine]").count()).toBe(0);

  await button(sheet, "Add a wound: Light").focus();
  for (const count of [1, 2]) {
    await player.keyboard.press("Enter");
    await eventually(() => sheet.locator("[data-level=light] .wound").count()).toBe(count);
  }
  await sheet.getByText("−1 to all rolls").waitFor();
  await showTab(sheet, "skills");
  await sheet.locator('[data-stat="athletics"]').click({ modifiers: ["Shift"] });
  await player.messages().filter({ hasText: "Athletics" }).waitFor();

  await player.closeWindows();
  await player.evaluate(async () => {
    await game.actors.getName("Isolde").sheet.render({ force: true });
  });
  const stranger = player.locator(".footing-actor");
  expect(await stranger.locator("h2.title").textContent()).toBe("Isolde");
  expect(await stranger.innerHTML()).not.toMatch(/A secret|Strength|data-field/);
});

for (const name of ["Impact", "Grit", "Ground"]) {
  browserTest(`open sheets follow a switch to ${name}, and axe finds nothing serious`, async (table) => {
    const gm = await table.seat("gm");
    await update(gm, "Brannoc", { "system.impact.wounds.light": 1, "system.body.spineHurt": true });
    const sheet = await gm.openSheet("Brannoc");
    await showTab(sheet, "kit");
    await sheet.locator(".kit-name").first().press("Enter");
    await showTab(sheet, "fight");
    const item = gm.locator(".footing-item");
    const toggle = async (label) => {
      for (const each of [sheet, item]) await button(each, label).press("Enter");
      for (const each of [sheet, item]) await button(each, label).waitFor({ state: "detached" });
    };
    await gm.setRuleSet("ground");
    await gm.setRuleSet(name.toLowerCase());
    await sheet.locator(".rule-set").getByText(name).waitFor();
    await eventually(() => item.locator(".columns h3").allTextContents()).toEqual(["General", name]);
    for (const label of ["Edit", "Done"]) {
      await toggle(label);
      for (const theme of ["light", "dark"]) {
        await gm.setTheme(theme);
        expect(await gm.axe(".footing-sheet .window-content"), `${name}, ${theme}, after ${label}`).toEqual([]);
      }
    }
  });
}

browserTest("each rule set's health is read off the sheet, and changed by clicking", async (table) => {
  const gm = await table.seat("gm");
  const sheet = await gm.openSheet("Brannoc");
  const system = (path) => stored(gm, "Brannoc", `system.${path}`);
  const reads = (words) => eventually(() => sheet.locator(".health").innerText()).toMatch(words);
  const shields = () => sheet.locator(".defences .badge").allInnerTexts();

  await reads("Unhurt");
  expect(await shields()).toEqual(["8", "11", "8", "11", "9", "10"]);
  await sheet.locator("[data-level=light] .box").nth(2).click();
  await reads(/Medium wound\s+−2 to all rolls/);
  expect(await shields()).toEqual(["6", "9", "6", "9", "9", "8"]);
  await sheet.locator("[data-level=light] .box").nth(1).click();
  await eventually(() => system("impact.wounds.light")).toBe(1);

  await gm.setRuleSet("grit");
  await button(sheet, "4, Hurt: Empty").click();
  await button(sheet, "2, Bruised: Bashing").click({ modifiers: ["Shift"] });
  await eventually(() => system("grit")).toMatchObject({ lethal: 2, bashing: 2 });
  await reads(/Hurt\s+−1 die/);

  await gm.setRuleSet("ground");
  await sheet.locator('.vital [data-to="20"]').click();
  await reads(/Wounded\s+−7 /);
  await sheet.getByRole("textbox", { name: "Health" }).click();
  await gm.keyboard.type("-5\n");
  await reads("Badly wounded");
  expect(await system("ground.health.value")).toBe(15);
});
