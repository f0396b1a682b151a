import { createRequire } from "node:module";

/** What a tab in Chromium can do beyond a Playwright page. */
export function helpersFor(page) {
  async function idOf(which) {
    const [name, index = 0] = [which].flat();
    const id = await page.evaluate(
      ([name, index]) => canvas.scene.tokens.filter((token) => token.name === name || token.id === name)[index]?.id,
      [name, index],
    );
    if (!id) throw new Error(`The viewed scene has no token ${JSON.stringify(which)}.`);
    return id;
  }
  const token = async (which) => page.locator(`#board .token[data-token-id="${await idOf(which)}"]`);
  const press = async (which, key) => (await token(which)).press(key);
  const ready = () => page.waitForSelector("body[data-ready]");

  /** What is stored about a token, which does not lag behind an animation. */
  const tokenState = async (which) =>
    page.evaluate(
      (id) => {
        const { _source, actor, object } = canvas.scene.tokens.get(id);
        const { x, y, rotation } = _source;
        return { id, x, y, rotation, statuses: [...(actor?.statuses ?? [])], targeted: object.isTargeted };
      },
      await idOf(which),
    );

  return {
    ready,
    token,
    tokenState,
    // Tokens are worked by keyboard, which reaches them under an open window too.
    selectToken: (which) => press(which, "Space"),
    /** Makes these tokens the only targets. */
    async target(...tokens) {
      await page.mouse.move(0, 0);
      const current = await page.evaluate(() => [...game.user.targets].map(({ id }) => id));
      for (const which of [...current, ...tokens]) await press(which, "Shift+KeyT");
    },
    /** Opens a token's sheet, and gives its locator. */
    async openSheet(which) {
      await press(which, "Enter");
      const id = await page.evaluate((id) => canvas.scene.tokens.get(id).actor.sheet.id, await idOf(which));
      await page.locator(`[id="${id}"]`).waitFor();
      return page.locator(`[id="${id}"]`);
    },
    async openHud(which) {
      await press(which, "KeyM");
      return page.locator("#token-hud");
    },
    closeWindows: () =>
      page.evaluate(async () => {
        await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
      }),
    /** Drags a token with the mouse, by so many cells right and down, and gives what the ruler said. */
    async dragToken(which, right, down) {
      await (await token(which)).locator(".ring").hover({ force: true });
      const { x, y, width, height } = await (await token(which)).locator(".ring").boundingBox();
      const cell = await page.evaluate(() => canvas.grid.size * document.querySelector("#board").getScreenCTM().a);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right * cell, y + height / 2 + down * cell, { steps: 3 });
      const ruler = await page.locator("#board .measure").textContent();
      await page.mouse.up();
      return ruler;
    },
    /** The next dice rolled in this tab show these faces. Automatic rolls are made in the GM's tab. */
    rollNext: (faces) => page.evaluate((faces) => table.rollNext(faces), faces),
    async say(text) {
      await page.fill("#chat-message", text);
      await page.press("#chat-message", "Enter");
    },
    messages: () => page.locator("#chat .chat-message:visible"),
    /** Hides the chat as Foundry does, also after a reload. A new message then pops up for five seconds. */
    hideChat: () => page.getByRole("button", { name: "Hide the chat" }).click(),
    notifications: () => page.locator("#notifications .notification"),
    /** "actors", "combat", "items", "compendium" or "settings"; gives that panel's locator. */
    async showPanel(id) {
      await page.click(`#sidebar-tabs [data-tab="${id}"]`);
      return page.locator(`#sidebar > #${id}`);
    },
    /** "light", "dark", or "mixed" for light chat beside dark windows. */
    setTheme: (theme) => page.selectOption('#top-bar [name="theme"]', theme),
    viewScene: (label) => page.selectOption('#top-bar [name="scene"]', { label }),
    async setRuleSet(id) {
      await page.selectOption('#top-bar [name$=".ruleSet"]', id);
      await page.waitForFunction((id) => game.settings.get(game.system.id, "ruleSet") === id, id);
    },
    /** What axe finds serious or critical within a CSS selector, a line for each place. */
    async axe(selector = "body") {
      if (!(await page.evaluate(() => globalThis.axe?.version))) {
        await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
      }
      const { violations } = await page.evaluate(
        (selector) => axe.run(selector, { resultTypes: ["violations"] }),
        selector,
      );
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    },
    /** Saves a picture of the page, or of a locator, once fonts and images have loaded. */
    async shot(path, subject = page) {
      await page.evaluate(() =>
        Promise.allSettled([
          document.fonts.ready,
          ...[...document.images].filter(({ loading }) => loading !== "lazy").map((each) => each.decode()),
        ]),
      );
      await subject.screenshot({ path });
    },
  };
}
