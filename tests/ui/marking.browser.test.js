import { expect } from "vitest";
import { unlisted } from "../support/api-list.js";
import { browserTest } from "../support/browser.js";

const soon = (read) => expect.poll(read, { timeout: 20_000 });

browserTest("a map in feet is marked, and typed on, in feet", { generation: 14, audit: true }, async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(() => canvas.scene.update({ grid: { distance: 5, units: "ft" } }).then(() => {}));
  const dialog = gm.locator(".footing-dialog");
  const tool = gm.getByRole("button", { name: "Mark the map" });
  const marks = () =>
    gm.evaluate(() => {
      const { visibility, behaviors } = canvas.scene.regions.contents.at(-1).toObject();
      return [visibility, ...behaviors.map(({ type, system }) => [type, system.depth ?? system.height])];
    });

  await tool.click();
  const { x, y } = await (await gm.token("Brannoc")).locator(".ring").boundingBox();
  await gm.mouse.move(x - 20, y - 20);
  await gm.mouse.down();
  await gm.mouse.move(x + 70, y + 70);
  await gm.mouse.up();
  await dialog.getByLabel("Depth (ft)").fill("-5");
  expect(await dialog.innerText()).toContain("Depth (ft): -5 is not between 0 and 3280.84.");
  await dialog.getByLabel("Depth (ft)").fill("30");
  await dialog.getByLabel("Players can see it").check();
  await dialog.getByRole("button", { name: "Mark it" }).click();
  await soon(marks).toEqual([2, ["ledge", 9.144]]);
  await soon(async () => (await gm.token("Brannoc")).locator(".elevation").textContent()).toBe("−30 ft");

  await gm.getByRole("button", { name: "Select a region" }).click();
  await gm.locator("#board .region").last().click();
  await tool.click();
  expect(await dialog.getByLabel("Depth (ft)").inputValue()).toBe("30");
  await dialog.getByLabel("This is").selectOption("platform");
  await dialog.getByText("This takes the place of: Ledge.").waitFor();
  await dialog.getByLabel("Height (ft)").press("ArrowUp");
  await dialog.getByLabel("Height (ft)").press("Enter");
  await soon(marks).toEqual([2, ["platform", 1.8288]]);

  await gm.evaluate(
    () => void canvas.scene.regions.contents.at(-1).behaviors.contents[0].sheet.render({ force: true }),
  );
  const height = gm.locator(".sheet").getByLabel("Height (ft)");
  await height.fill("high");
  expect(await height.evaluate((input) => input.validationMessage)).toContain("Height (ft): “high” is not a number");
  await height.fill("10");
  await height.press("Enter");
  await soon(marks).toEqual([2, ["platform", 3.048]]);

  const weapon = await gm.evaluateHandle(() =>
    game.actors.getName("Brannoc").items.find(({ type }) => type === "weapon"),
  );
  await weapon.evaluate(({ sheet }) => void Object.assign(sheet, { editing: true }).render({ force: true }));
  await gm.getByLabel("Reach (ft)").fill("10");
  await gm.getByLabel("Reach (ft)").press("Enter");
  await soon(() => weapon.evaluate(({ system }) => system.reach)).toBe(3.048);
  expect(await gm.getByLabel("Reach (ft)").inputValue()).toBe("10");
  await gm.locator("[data-action=addEffect]").click();
  await dialog.locator("[name=key]").selectOption({ label: "Length taken off a fall" });
  await dialog.locator("[name=length]").fill("10");
  await dialog.locator("[name=length]").press("Enter");
  await gm.locator(".sheet").getByText("+10 ft off a fall").first().waitFor();
  await gm.closeWindows();

  await gm.evaluate(() =>
    game.footing.push({ target: canvas.scene.tokens.getName("Skeleton"), metres: 1.524 }).then(() => {}),
  );
  await gm.locator("#chat").getByRole("button", { name: "Correct" }).last().click();
  const push = dialog.getByLabel("Length of the push (ft)", { exact: true });
  expect(await push.inputValue()).toBe("5");
  await push.fill("10");
  await push.press("Enter");
  const rulings = () =>
    gm.evaluate(() =>
      game.messages.contents
        .flatMap(({ flags }) => flags.footing?.card?.runs ?? [])
        .flatMap(({ rulings }) => Object.values(rulings ?? {})),
    );
  await soon(rulings).toEqual([3.048]);
  expect(unlisted(table.server.touched)).toEqual([]);
});
