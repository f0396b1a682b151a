import { expect } from "vitest";
import { browserTest } from "../support/browser.js";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const BLOW = { damage: 12, damageType: "blunt", location: "chest" };

/** The journal opens at a heading, and its links lead to other pages. */
async function readJournal(player) {
  await player.evaluate(async () => {
    const journal = await fromUuid("Compendium.footing.rules.JournalEntry.footingRules0000");
    await journal.sheet.render({ force: true, pageId: "rulesground00000", anchor: "wounds" });
  });
  const page = player.locator(".journal-page-content");
  const topOf = async (locator) => (await locator.boundingBox()).y;
  expect(await topOf(page.getByRole("heading", { name: "Wounds", exact: true }))).toBeCloseTo(await topOf(page), -2);
  await page.locator('a[data-uuid*="ruleslegs"]').last().click();
  await eventually(() => page.locator("h2").first().innerText()).toBe("Legs");
  expect(await page.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
}

/** A token is renamed, resized and hidden, and keeps its name to itself. */
async function alterToken(gm, player) {
  await (await gm.showPanel("combat")).getByRole("button", { name: "Begin combat" }).click();
  const tracker = await player.showPanel("combat");
  await (await gm.openHud("Skeleton")).getByRole("button", { name: "Name and size" }).click();
  await gm.getByLabel("Name", { exact: true }).fill("<b>Old bones</b>");
  await gm.getByLabel("Size in cells").selectOption("2");
  await gm.getByRole("button", { name: "Save" }).click();
  await tracker.getByText("<b>Old bones</b>").waitFor();
  const sizes = await player.evaluate(() =>
    canvas.scene.tokens.map(({ name, width, height }) => [name, width, height]),
  );
  expect(sizes).toContainEqual(["<b>Old bones</b>", 2, 2]);

  await gm.locator("#token-hud").getByRole("button", { name: "Hidden" }).click();
  await eventually(() => tracker.innerText()).not.toContain("Old bones");
  await eventually(() => gm.evaluate(() => canvas.scene.tokens.some(({ hidden }) => hidden))).toBe(true);
  await gm.say("/r 1d6");
  await eventually(() => player.evaluate(() => game.messages.some(({ isRoll }) => isRoll))).toBe(true);
  expect(await player.locator("#chat").textContent()).not.toContain("Old bones");
}

/** A new token is not put on another. */
async function placeTokens(gm) {
  const actors = await gm.showPanel("actors");
  for (const name of ["Troll", "Skeleton", "Skeleton"]) {
    const count = () => gm.evaluate(() => canvas.scene.tokens.size);
    const before = await count();
    await actors.getByRole("button", { name: `More for ${name}` }).click();
    await gm.getByText("Place on the board").click();
    await eventually(count).toBe(before + 1);
  }
  const cells = await gm.evaluate(() =>
    canvas.scene.tokens
      .filter(({ name }) => name !== "Knight")
      .flatMap((token) => token.getOccupiedGridSpaceOffsets().map(({ i, j }) => `${i} ${j}`)),
  );
  expect(cells).toEqual([...new Set(cells)]);
}

browserTest("tokens are placed, altered and hidden, and the journal is read", { generation: 14 }, async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await placeTokens(gm);
  await alterToken(gm, player);
  await readJournal(player);
});

browserTest(
  "on a small screen the first blow is seen beside the open sheet",
  { viewport: { width: 1280, height: 720 } },
  async (table) => {
    const gm = await table.seat("gm");
    const view = () => gm.locator("#board").getAttribute("viewBox");
    const before = await view();
    await gm.target("Skeleton");
    const sheet = await (await gm.openSheet("Troll")).boundingBox();
    await gm.evaluate(async (blow) => {
      const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
      await game.footing.blow({ attacker, target, ...blow });
    }, BLOW);
    await gm.waitForFunction(() => canvas.scene.tokens.getName("Skeleton").x === 1100);
    const board = await gm.locator("#board").boundingBox();
    for (const name of ["Troll", "Skeleton"]) {
      const { x, width } = await (await gm.token(name)).locator(".ring").boundingBox();
      expect(x).toBeGreaterThanOrEqual(sheet.x + sheet.width);
      expect(x + width).toBeLessThanOrEqual(board.x + board.width);
    }
    await gm.closeWindows();
    expect(await view()).toBe(before);
  },
);
