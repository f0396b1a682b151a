// The system is given a language with no Latin letters. Whatever Latin word then shows has bypassed the language file,
// or is a key that the file lacks.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { browserTest, showTab } from "../support/browser.js";
import { blow, chooseFromMenu, dialog, lastCard, settled } from "./support.js";

const system = fs.mkdtempSync(join(tmpdir(), "footing-pseudo-"));
const english = JSON.parse(fs.readFileSync("dist/footing/lang/en.json", "utf8"));

/** Letters become their full-width twins, and placeholders stay. */
const marked = (words) =>
  words.replace(/\{\w+\}|[a-z]/gi, (found) => (found[1] ? found : String.fromCharCode(found.charCodeAt(0) + 0xfee0)));

beforeAll(() => {
  fs.cpSync("dist/footing", system, { recursive: true });
  const strings = JSON.stringify(english, (_key, value) => (typeof value === "string" ? marked(value) : value));
  fs.writeFileSync(join(system, "lang/en.json"), strings);
});
afterAll(() => fs.rmSync(system, { recursive: true, force: true }));

/** Runs in the page. Tooltips, labels and folded or unchosen text count too. */
function unmarkedIn(selector) {
  const ATTRIBUTES = ["aria-label", "title", "alt", "placeholder", "data-tooltip", "data-tooltip-text"];
  const textsOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return [node.data];
    // A window's own buttons are Foundry's, and rich text is the user's.
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".header-control, .rich-text")) return [];
    const tooltip = new DOMParser().parseFromString(node.dataset.tooltipHtml ?? "", "text/html").body.childNodes;
    const attributes = ATTRIBUTES.map((name) => game.i18n.localize(node.getAttribute(name) ?? ""));
    return [...attributes, ...[...node.childNodes, ...tooltip].flatMap(textsOf)];
  };
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const typed = [...game.users, ...tokens, ...tokens.flatMap(({ actor }) => [actor, ...actor.items])]
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length);
  const texts = [...document.querySelectorAll(selector)].flatMap(textsOf);
  if (!texts.some((text) => /[\uff41-\uff5a]/.test(text))) return [`nothing of the language shows in ${selector}`];
  const isUnmarked = (text) => /[a-z]{2}/i.test(typed.reduce((rest, own) => rest.replaceAll(own, ""), text));
  return [...new Set(texts.filter(isUnmarked).map((text) => text.trim()))];
}

async function check(seat, selector) {
  await seat.locator(selector).first().waitFor({ state: "attached" });
  expect.soft(await seat.evaluate(unmarkedIn, selector), selector).toEqual([]);
}

async function checkAndClose(seat) {
  await check(seat, ".application");
  await seat.closeWindows();
}

async function checkBothModes(seat) {
  await check(seat, ".application");
  await seat.locator("[data-action=toggleMode]").click();
  await seat.locator(".application input[data-field=name]").waitFor();
  await checkAndClose(seat);
}

const submit = (seat) => dialog(seat).locator("button[type=submit]").click();

for (const ruleSet of ["impact", "grit", "ground"]) {
  browserTest(`${ruleSet}: every word of a fight comes from the language file`, { system }, async (table) => {
    const gm = await table.seat("gm");
    await gm.setRuleSet(ruleSet);
    for (const name of ["Knight", "Warhorse"]) {
      await gm.openSheet(name);
      await checkBothModes(gm);
    }
    for (const type of ["weapon", "armour", "saddle", "gear", "trait"]) {
      await gm.evaluate(async (type) => {
        const [item] = await game.actors.getName("Isolde").createEmbeddedDocuments("Item", [{ name: "Oddment", type }]);
        await item.sheet.render({ force: true });
      }, type);
      await checkBothModes(gm);
    }

    await (await gm.showPanel("combat")).getByRole("button", { name: "Begin combat" }).click();
    await gm.waitForFunction(() => game.combat?.started);
    await gm.target("Brannoc");
    await gm.openHud("Troll");
    await check(gm, ".footing-hud");
    await gm.locator(".footing-hud [data-footing-action=attack]").first().click();
    await dialog(gm).locator("input[type=text]").first().fill("?");
    await submit(gm);
    await check(gm, ".footing-dialog");
    await dialog(gm).locator("input[type=text]").first().fill("5");
    await submit(gm);
    await gm.keyboard.press("Escape");
    await lastCard(gm).waitFor();
    await check(gm, ".footing-card");

    await blow(gm, "Troll", "Isolde", { damage: { impact: 15, grit: 9, ground: 16 }[ruleSet], location: "leg" });
    await check(gm, ".footing-card");
    await blow(gm, "Troll", "Skeleton", { damage: { impact: 15, grit: 6, ground: 16 }[ruleSet] });
    await settled(gm);
    await check(gm, ".footing-tracker");
    await lastCard(gm).locator("[data-control=correct]").click();
    await checkAndClose(gm);
    await lastCard(gm).locator("[data-control=undo]").click();
    await settled(gm, "undone");

    const player = await table.seat("player2");
    const sheet = await player.openSheet("Isolde");
    await showTab(sheet, "skills");
    await sheet.locator("[data-action=roll], [data-perform=check]").first().click();
    await check(player, ".footing-dialog");
    await submit(player);
    await check(player, ".footing-card.report");
    for (const seat of [gm, player]) await check(seat, ".footing-card");
    await checkAndClose(player);
  });
}

browserTest("so does every word of the settings' windows and the other dialogs", { system }, async (table) => {
  const gm = await table.seat("gm");
  for (const menu of ["houseEditor", "welcome"]) {
    await (await gm.showPanel("settings")).locator(`[data-key="footing.${menu}"]`).click();
    await checkAndClose(gm);
  }
  for (const opener of ["[data-perform=attack]", "[data-action=injure]"]) {
    const sheet = await gm.openSheet("Troll");
    if (opener.includes("injure")) await sheet.locator("[data-action=toggleMode]").click();
    await sheet.locator(opener).first().click();
    await check(gm, ".application:not(.footing-actor)");
    await gm.closeWindows();
  }
  await gm.target("Skeleton");
  await gm.say("/r 2d6+8");
  await chooseFromMenu(gm, gm.messages().last(), marked(english.FOOTING.ui.blow.menu));
  await checkAndClose(gm);
});
