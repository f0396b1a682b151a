// What is drawn by each rule set's own sheets, notes and prompts.
import { expect } from "vitest";
import { browserTest, showTab } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon, updateToken } from "./support.js";

const [MARKUP, INLINE] = ["<img src=x onerror=alert(1)>", "[[/r 1d6]] @UUID[Actor.x]{y} {name} $&"];

const loadDice = (seat, uniform) =>
  seat.evaluate((uniform) => {
    CONFIG.Dice.randomUniform = () => uniform;
  }, uniform);

/** In Ground only a throw has its victim roll. */
const assault = (gm, ruleSet) =>
  gm.evaluate(async (isGround) => {
    const [troll, victim] = ["Troll", "Brannoc"].map((name) => canvas.scene.tokens.getName(name));
    const act = (action, item) => game.footing.act({ action, item, actor: troll, targets: [victim] });
    if (isGround) {
      await troll.actor.update({ [`system.ground.closed.${victim.id}`]: true });
      await victim.actor.update({ [`system.ground.closed.${troll.id}`]: true });
    }
    await act("attack", "Great club");
    if (isGround) await act("wrestle");
  }, ruleSet === "ground");

async function hiddenAttacker(table, gm, ruleSet) {
  const [victim, other] = [await table.seat("player1"), await table.seat("player2")];
  await updateToken(gm, "Troll", { hidden: true });
  await gm.evaluate(() =>
    game.actors
      .getName("Brannoc")
      .update({ "system.ground.hide": 20, "system.ground.strength": 16, "system.ground.wrestling": 0 })
      .then(() => {}),
  );
  // High faces, or low ones where low is good.
  await loadDice(gm, ruleSet === "ground" ? 0.95 : 0.25);
  await assault(gm, ruleSet);
  await lastCard(other).getByText("Waiting for Brannoc").waitFor();
  expect(await lastCard(other).locator(".footing-answer").count()).toBe(0);

  await soon(async () => {
    expect(await victim.locator("#chat").innerHTML()).not.toMatch(/troll|club/i);
    await lastCard(victim).evaluate((card) => card.querySelector(".footing-answer:enabled")?.click());
    return lastCard(other).getAttribute("data-state");
  }).toBe("applied");
  await settled(victim);
  const seen = await victim.locator("#chat").innerHTML();
  expect(seen).toContain("Someone unseen");
  expect(seen).not.toMatch(/troll|club/i);
  expect(await gm.locator("#chat").textContent()).toMatch(/Troll.*Great club/);
  return victim;
}

async function stranger(gm, player) {
  await updateToken(gm, "Knight", { name: "Stranger" });
  await loadDice(gm, 0.25);
  await blow(gm, "Isolde", "Stranger", { damage: 6 });
  await lastCard(player).getByText("Stranger").first().waitFor();
  await Promise.all([settled(player), settled(gm)]);
  expect(await lastCard(gm).textContent()).toMatch(/armour/i);
  expect(await lastCard(player).textContent()).not.toMatch(/Knight|armour|athletics|riding|stamina/i);
  expect(await lastCard(player).locator(".footing-die, .footing-terms").count()).toBe(0);
}

async function hostileNames(gm) {
  await updateToken(gm, "Isolde", { name: MARKUP });
  await updateToken(gm, "Skeleton", { name: INLINE });
  await gm.evaluate(async (name) => {
    const { actor } = canvas.scene.tokens.getName(name);
    await actor.update({ name });
    await actor.items.contents[0].update({ name });
  }, MARKUP);
  await blow(gm, MARKUP, INLINE);
  await soon(() => lastCard(gm).locator(".footing-headline").allInnerTexts()).toEqual([
    expect.stringContaining(INLINE),
  ]);
  expect(await lastCard(gm).locator(".footing-action-line").innerText()).toContain(MARKUP);

  const sheet = await gm.openSheet(MARKUP);
  expect(await sheet.locator("h2.title").textContent()).toBe(MARKUP);
  // Nobody is targeted, so she is asked.
  await sheet.locator("[data-perform=attack]", { hasText: MARKUP }).first().click();
  await dialog(gm).getByRole("button", { name: INLINE }).click();
  expect(await dialog(gm).locator(".action .footing-intro").innerText()).toContain(`${MARKUP} against ${INLINE}`);
  expect(await gm.locator('img[src="x"], .footing-card a').count()).toBe(0);
}

async function typedNumbers(player, ruleSet) {
  const sheet = await player.openSheet("Brannoc");
  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  // Only Impact has a strength below 0.
  if (ruleSet === "impact") {
    await showTab(sheet, "skills");
    const strength = sheet.locator('[data-field="system.impact.strength"]');
    await strength.fill("−2");
    await strength.press("Enter");
    await soon(() => player.evaluate(() => game.actors.getName("Brannoc").system.impact.strength)).toBe(-2);
  }
  await showTab(sheet, "kit");
  await sheet.getByRole("button", { name: "New gear", exact: true }).click();
  const kg = player.locator('.footing-item [data-field="system.kg"]');
  const weight = () => player.evaluate(() => game.actors.getName("Brannoc").items.getName("Gear").system.kg);
  for (const [typed, read, refusal] of [
    ["12,5", 12.5],
    [" +12 ", 12],
    ["12.5", 12.5],
    ["", 12.5, "Weight (kg) needs a number."],
    ["abc", 12.5, "Weight (kg): “abc” is not a number"],
    ["-3", 12.5, "Weight (kg): -3 is not between 0 and"],
  ]) {
    await kg.fill(typed);
    await kg.press("Enter");
    if (refusal) await player.notifications().getByText(refusal).waitFor();
    await soon(async () => [await weight(), await kg.inputValue()]).toEqual([read, `${read}`]);
  }
}

for (const [ruleSet, generation] of Object.entries({ impact: 14, grit: 13, ground: 14 })) {
  const title = `in ${ruleSet} on v${generation} secrets are kept, names stay text and typing is understood`;
  browserTest(title, { generation }, async (table) => {
    const gm = await table.seat("gm");
    await gm.setRuleSet(ruleSet);
    const player = await hiddenAttacker(table, gm, ruleSet);
    await stranger(gm, player);
    await hostileNames(gm);
    await typedNumbers(player, ruleSet);
  });
}
