import { expect, test } from "vitest";
import { browserTest } from "../support/browser.js";
import { openTable } from "../support/headless.js";

async function newWorld() {
  return { ...(await openTable({ world: "empty" })).exportWorld(), Setting: [] };
}

for (const generation of [13, 14]) {
  browserTest(`v${generation}: a new world's GM is welcomed once`, { generation }, async (table) => {
    table.server.reset(await newWorld());
    const gm = await table.seat("gm");
    const welcome = gm.locator("#footing-welcome");
    await welcome.getByRole("radio", { name: /Ground/ }).check();
    expect(await welcome.getByRole("radio").count()).toBe(3);
    expect(await welcome.innerText()).not.toContain("FOOTING.");
    for (const theme of ["light", "dark"]) {
      await gm.setTheme(theme);
      expect(await gm.axe("#footing-welcome")).toEqual([]);
    }
    await welcome.getByRole("button", { name: "Begin" }).press("Enter");
    await gm.getByText("Pick a foe").waitFor();
    await gm.waitForFunction(() => canvas.scene?.name === "The broken bridge");
    expect(await gm.evaluate(() => game.settings.get("footing", "ruleSet"))).toBe("ground");

    await gm.reload();
    await gm.ready();
    // The card shows that this tab has become the writer, which is when the welcome would open.
    await gm.evaluate(async () => {
      await game.footing.blow({ target: canvas.scene.tokens.getName("Troll"), damage: 1 });
    });
    expect(await welcome.count()).toBe(0);

    await (await gm.showPanel("settings")).getByRole("button", { name: "Open the welcome" }).click();
    expect(await welcome.getByRole("radio", { name: /Ground/ }).isChecked()).toBe(true);
    expect(await welcome.getByRole("checkbox", { name: /Restore the sample/ }).isChecked()).toBe(false);
  });
}

test("a player who comes first does not use up the welcome", async () => {
  const table = await openTable({ world: await newWorld() });
  const player = await table.join("player1");
  expect([player.game.settings.get("footing", "welcomed"), table.errors]).toEqual([false, []]);
});
