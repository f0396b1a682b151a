import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { chooseFromMenu, dialog, settled } from "./support.js";

browserTest(
  "the selected token strikes the blow, unless the dialog says otherwise",
  { generation: 14 },
  async (table) => {
    const gm = await table.seat("gm");
    const attacker = () => dialog(gm).getByLabel("Attacker");
    await gm.selectToken("Isolde");
    await gm.say("/r 1");
    await gm.selectToken("Troll");
    await gm.target("Skeleton");
    await chooseFromMenu(gm, gm.messages().filter({ has: gm.locator(".dice-roll") }), "Apply as a blow");
    expect(await attacker().inputValue()).toBe((await gm.tokenState("Troll")).id);
    const { id } = await gm.tokenState("Brannoc");
    await attacker().selectOption(id);
    await dialog(gm).getByRole("button", { name: "Apply the blow" }).click();
    await settled(gm);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).flags.footing.card.event.actor)).toBe(id);
  },
);

browserTest(
  "two house-rule windows keep each other's changes, and refuse nonsense",

  async (table) => {
    const seats = [await table.seat("gm"), await table.seat("gm2")];
    for (const seat of seats)
      await (await seat.showPanel("settings")).getByRole("button", { name: "Edit the house rules" }).click();
    const ground = dialog(seats[0]).locator("details", { hasText: "Least chance to hit" });
    await ground.locator("summary").click();
    for (const [typed, fault] of [
      ["1²", "is not a number"],
      ["99", "cannot be more than “Best chance to hit” (95)"],
    ]) {
      await ground.getByLabel("Least chance to hit").fill(typed);
      await dialog(seats[0]).getByRole("button", { name: "Save" }).click();
      await dialog(seats[0]).getByText(fault).waitFor();
    }
    await ground.getByLabel("Least chance to hit").fill("5");
    const stored = () => seats[1].evaluate(() => game.settings.get("footing", "house"));
    for (const [seat, name] of [
      [seats[0], "impact-parryCost"],
      [seats[1], "impact-standCost"],
    ]) {
      await dialog(seat).locator(`[name=${name}]`).fill("5");
      await dialog(seat).getByRole("button", { name: "Save" }).click();
      await dialog(seat).waitFor({ state: "detached" });
      await seats[1].waitForFunction(() => game.settings.get("footing", "house").impact);
    }
    expect((await stored()).impact).toMatchObject({ parryCost: 5, standCost: 5 });
  },
);
