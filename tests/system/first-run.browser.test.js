import { expect } from "vitest";
import { browserTest } from "../support/browser.js";

browserTest("a new world's GM is welcomed once", { generation: 14, world: { Setting: [] } }, async (table) => {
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

async function beginWith(gm, wanted) {
  await (await gm.showPanel("settings")).getByRole("button", { name: "Open the welcome" }).click();
  for (const name of ["samples", "tour"])
    await gm.locator(`#footing-welcome [name=${name}]`).setChecked(name === wanted);
  await gm.locator("#footing-welcome").getByRole("button", { name: "Begin" }).click();
}

browserTest(
  "each step of the tour can be done while it shows",
  { viewport: { width: 1280, height: 720 } },
  async (table) => {
    const gm = await table.seat("gm");
    const ring = async (name) => (await gm.token(name)).locator(".ring");
    const next = async (title) => {
      await gm.getByRole("button", { name: "Next", exact: true }).click();
      await gm.getByRole("heading", { name: title }).click();
    };
    await beginWith(gm, "tour");
    await gm.getByText("Pick a foe").waitFor();
    await (await ring("Troll")).click();
    await (await ring("Skeleton")).hover();
    await gm.keyboard.press("KeyT");
    await next("Strike");
    await (await ring("Troll")).dblclick();
    await gm.rollNext(Array(12).fill(6));
    await gm
      .getByRole("button", { name: /Great club/ })
      .first()
      .click({ modifiers: ["Shift"] });
    await next("Read the card");
    await next("Watch the board");
    await (await ring("Skeleton")).hover();
    await next("Change your mind");
    expect(await gm.axe("#footing-tour")).toEqual([]);
    await gm.locator("#chat [data-control=undo]").click();
    await gm.getByRole("button", { name: "Finish" }).click();
    await gm.locator("#footing-tour").waitFor({ state: "detached" });
  },
);

for (const generation of [13, 14]) {
  browserTest(
    `v${generation}: restoring the fights restores the monsters in every tab`,
    { generation },
    async (table) => {
      const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
      const skeletonIn = (tab) =>
        tab.evaluate(() => {
          const { actor, _source } = canvas.scene?.tokens.getName("Skeleton") ?? {};
          return [_source?.x, actor?.system.health.value, [...(actor?.statuses ?? [])]];
        });
      const before = await skeletonIn(player);
      await gm.evaluate(async () => {
        const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
        await game.footing.blow({ attacker, target, damage: 12, damageType: "blunt", location: "chest" });
      });
      await expect.poll(() => skeletonIn(player), { timeout: 10_000 }).toContainEqual(["prone"]);
      await beginWith(gm, "samples");
      for (const tab of [gm, player]) {
        await expect.poll(() => skeletonIn(tab), { timeout: 10_000 }).toEqual(before);
        await tab.locator('#board image[href$="bridge.svg"]').waitFor();
      }
    },
  );
}
