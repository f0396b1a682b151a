import { expect } from "vitest";
import { unlisted } from "../support/api-list.js";
import { browserTest } from "../support/browser.js";

/** The part of the API that the audit without a browser cannot reach. */
const NEEDS_A_PAGE = /^(\w+V2|Tour|ui|foundry\.(applications|nue)|canvas\.(interface|hud))\b/;

async function takeTheTour(gm) {
  await (await gm.showPanel("settings")).locator('[data-key$="welcome"]').click();
  await gm.locator(".application").getByRole("button", { name: "Begin" }).click();
  for (let step = 1; step < 5; step++) await gm.locator("#footing-tour").getByRole("button", { name: "Next" }).click();
  await gm.locator("#footing-tour").getByRole("button", { name: "Finish" }).click();
}

browserTest(
  "windows and the tour use only listed members of the API",
  { generation: 14, audit: true },
  async (table) => {
    const gm = await table.seat("gm");
    await takeTheTour(gm);
    await (await gm.showPanel("combat")).getByRole("button", { name: "Begin combat" }).click();
    await gm.locator(".combatant.active").waitFor();
    await gm.target("Skeleton");
    const sheet = await gm.openSheet("Troll");
    await sheet
      .getByRole("button", { name: /Great club/ })
      .first()
      .click();
    await gm.rollNext([6, 6]);
    await gm.locator('.application:not(.sheet) [type="submit"]').click();
    await gm.getByRole("button", { name: "Undo" }).click({ button: "right" });
    await gm.locator("#context-menu").press("Escape");
    await sheet.getByRole("button", { name: "Edit", exact: true }).click();
    await gm.evaluate(() =>
      game.actors
        .getName("Troll")
        .items.contents[0].sheet.render({ force: true })
        .then(() => {}),
    );
    await gm.closeWindows();
    await gm.openHud("Troll");

    const touched = [...table.server.touched].filter((member) => NEEDS_A_PAGE.test(member));
    expect(touched).toContain("foundry.applications.sheets.ActorSheetV2");
    expect(unlisted(touched)).toEqual([]);
  },
);

browserTest("sheets, cards, the HUD and the menus touch only listed members", { audit: true }, async (table) => {
  const gm = await table.seat("gm");
  await gm.target("Skeleton");
  for (const ruleSet of ["impact", "grit", "ground"]) {
    await gm.setRuleSet(ruleSet);
    await gm.evaluate(
      async (blow) => {
        const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
        await game.footing.undo(await game.footing.blow({ attacker, target, ...blow }));
        for (const item of attacker.actor.items) await item.sheet.render({ force: true });
        for (const { type: Menu } of game.settings.menus.values()) await new Menu().render({ force: true });
      },
      { damage: 12, damageType: "blunt", location: "chest" },
    );
    await gm.closeWindows();
    const sheet = await gm.openSheet("Troll");
    for (const action of ["perform", "toggleMode", "toggleMode"]) {
      await sheet.locator(`[data-action="${action}"]`).first().dispatchEvent("click");
    }
    await gm.closeWindows();
  }
  await gm.openHud("Troll");
  await gm.evaluate(async () => {
    const { id, actorId, actor, parent } = canvas.scene.tokens.getName("Troll");
    await Combat.create({
      active: true,
      round: 1,
      turn: 0,
      combatants: [{ tokenId: id, actorId, sceneId: parent.id }],
    });
    Hooks.call(
      "hotbarDrop",
      null,
      { type: "footing.action", action: "stand", actorUuid: actor.uuid, name: "Stand" },
      1,
    );
  });
  await gm.showPanel("combat");
  await expect.poll(() => table.server.touched.has("User#assignHotbarMacro"), { timeout: 20_000 }).toBe(true);
  expect(unlisted(table.server.touched)).toEqual([]);
});
