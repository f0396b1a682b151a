import { expect } from "vitest";
import { unlisted } from "../support/api-list.js";
import { browserTest } from "../support/browser.js";

const worldOf = (tab) =>
  tab.evaluate(() => ({
    viewed: canvas.scene?.id,
    ruleSet: game.settings.get("footing", "ruleSet"),
    stored: JSON.stringify(
      [game.actors, game.items, game.scenes, game.messages, game.combats].map((all) =>
        all.map((one) => one.toObject()),
      ),
    ),
  }));

async function startCheck(gm) {
  await gm.closeWindows();
  await (await gm.showPanel("settings")).getByRole("button", { name: "Check Footing" }).click();
  await gm.getByRole("button", { name: "Run the check" }).click();
}

const reportOf = (gm) => gm.getByRole("textbox", { name: "Report" }).inputValue({ timeout: 100_000 });

// Each run strikes a blow in all three rule sets. Only its walks and turns go by the world's.
for (const [ruleSet, generation] of Object.entries({ impact: 13, ground: 14 })) {
  browserTest(
    `on v${generation} it passes in ${ruleSet}, unseen by players`,
    { generation, audit: true },
    async (table) => {
      const [player, gm] = [await table.seat("player1"), await table.seat("gm")];
      await gm.setRuleSet(ruleSet);
      // Every die shows its highest face on one version, and its lowest on the other.
      await gm.evaluate((draw) => void (CONFIG.Dice.randomUniform = () => draw), generation === 13 ? 0.01 : 0.99);
      // Prompts, which an ordinary answer would roll aloud.
      if (generation === 14) await gm.evaluate(() => game.settings.set("footing", "askOthers", "ask"));
      await player.evaluate(() => {
        globalThis.noticed = [];
        Hooks.on("canvasReady", () => noticed.push("another scene"));
        Hooks.on("createChatMessage", ({ visible, content }) => visible && noticed.push(content));
        const picker = () => document.querySelector("#top-bar").textContent;
        new MutationObserver(() => picker().includes("self-check") && noticed.push("a scene's name")).observe(
          document.querySelector("#top-bar"),
          { childList: true },
        );
        Hooks.on("createActor", ({ visible, name }) => visible && noticed.push(name));
      });
      const before = await worldOf(gm);
      await startCheck(gm);
      const report = await reportOf(gm);

      expect(report).toMatch(/^\d+ passed, 0 failed, 0 skipped$/m);
      expect(report).toContain(`on Foundry ${generation}`);
      for (const name of ["Impact", "Grit", "Ground"])
        expect(report).toContain(`[passed] A blow and its Undo in ${name}`);
      expect(await worldOf(gm)).toEqual(before);
      expect(await player.evaluate(() => noticed)).toEqual([]);
      expect(await gm.axe("#footing-self-check")).toEqual([]);

      await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await gm.getByRole("button", { name: "Copy the report" }).click();
      await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText()), { timeout: 20_000 }).toBe(report);
      expect(unlisted(table.server.touched)).toEqual([]);
    },
  );
}

browserTest("on a broken host it names what failed, and still cleans up", { generation: 14 }, async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    // As if the server had not given the sample scenes their levels.
    const [adventure] = await game.packs.get("footing.adventure").getDocuments();
    for (const scene of adventure._source.scenes) delete scene.levels;
    CONFIG.Canvas.polygonBackends.move.testCollision = () => false;
    CONFIG.Actor.documentClass.prototype.toggleStatusEffect = () => {
      throw new Error(`No statuses at ${location.origin}/game`);
    };
  });
  const before = await worldOf(gm);
  await startCheck(gm);
  const report = await reportOf(gm);

  expect(report).toContain(
    "[FAILED] Walls and doors on squares: testCollision gave [false,false] instead of [false,true]",
  );
  expect(report).toContain("[FAILED] Statuses: No statuses at /game");
  expect(report).toContain("[FAILED] The sample scenes have their maps");
  expect(report).toContain("[passed] Pushes on squares");
  expect(report).toContain("[passed] Everything is removed again");
  expect(await worldOf(gm)).toEqual(before);
  expect(table.takeErrors().filter((error) => !error.includes("No statuses"))).toEqual([]);
});

browserTest("what an interrupted run leaves is removed when the GM is back", async (table) => {
  const gm = await table.seat("gm");
  const before = await worldOf(gm);
  // The run gets no further than its first Undo.
  await gm.evaluate(() => {
    Hooks.on("footing.applied", (message, card) => {
      if (card.event.action === "blow") message.renderHTML = () => new Promise(() => (globalThis.stalled = true));
    });
  });
  await startCheck(gm);
  await gm.waitForFunction(() => globalThis.stalled, null, { timeout: 100_000 });
  expect(await worldOf(gm)).not.toEqual(before);
  await gm.reload();
  await gm.ready();
  await expect.poll(() => worldOf(gm), { timeout: 30_000 }).toEqual(before);
});
