import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon } from "./support.js";

const field = (seat, name) => dialog(seat).locator(`[name="${name}"]`);
const ruledLabels = (seat) => dialog(seat).locator(".changed label").allInnerTexts();
const open = (seat) => lastCard(seat).getByRole("button", { name: "Correct" }).click();

async function lastRun(seat) {
  const stored = await seat.evaluate(() => game.messages.contents.findLast((m) => m.flags.footing?.card).flags.footing);
  return stored.card.runs[1];
}

async function submit(seat) {
  await dialog(seat).locator("[type=submit]").click();
  await dialog(seat).waitFor({ state: "detached" });
  await settled(seat);
}

async function axeBlow(gm) {
  await gm.rollNext([6, 6]);
  await gm.evaluate(async () => {
    const [actor, target] = ["Brannoc", "Troll"].map((name) => canvas.scene.tokens.getName(name));
    const inputs = { modifier: 10, damageDice: "none" };
    await game.footing.act({ action: "attack", actor, targets: [target], item: "Battle axe", inputs });
  });
}

browserTest("the damage that the dialog shows is the damage that is applied", async (table) => {
  const gm = await table.seat("gm");
  async function applied() {
    const { notes, target } = await lastRun(gm);
    return notes.findLast(({ roll, of }) => of === target && roll?.against).roll.against;
  }
  await axeBlow(gm);
  await open(gm);
  const toChest = Number(await field(gm, "damage").inputValue());
  await field(gm, "location").selectOption("eyes");
  expect(await field(gm, "damage").inputValue()).toBe(`${toChest + 3}`);
  await submit(gm);
  expect(await applied()).toBe(toChest + 3);

  await open(gm);
  await field(gm, "location").selectOption("leg");
  await field(gm, "damage").fill(`${toChest + 3}`);
  await submit(gm);
  expect(await applied()).toBe(toChest + 3);

  await open(gm);
  await field(gm, "hit").selectOption("miss");
  expect(await field(gm, "difficulty").inputValue()).toBe("");
});

browserTest("a ruling is marked, and goes back to as worked out by its button or an empty field", async (table) => {
  const gm = await table.seat("gm");
  await blow(gm, "Brannoc", "Troll");
  await open(gm);
  expect(await ruledLabels(gm)).toEqual([]);
  await field(gm, "difficulty").fill("30");
  await field(gm, "outcome").selectOption("steady");
  await submit(gm);

  await open(gm);
  expect(await ruledLabels(gm)).toEqual(["Difficulty", "Outcome"]);
  expect(await gm.axe(".footing-dialog")).toEqual([]);
  await field(gm, "damage").fill("2");
  expect(await field(gm, "difficulty").inputValue()).toBe("30");
  await dialog(gm).getByRole("button", { name: "Back to as worked out: Difficulty" }).click();
  expect(await field(gm, "difficulty").inputValue()).toBe("2");
  await field(gm, "outcome").selectOption("rolled");
  expect(await ruledLabels(gm)).toEqual(["Damage"]);
  await submit(gm);
  expect((await lastRun(gm)).rulings).toEqual({ damage: 2 });

  await open(gm);
  await field(gm, "damage").fill("");
  expect(await field(gm, "damage").getAttribute("placeholder")).toBe("12");
  await submit(gm);
  await soon(() => lastCard(gm).textContent()).toContain("Blow of 12");
  expect((await lastRun(gm)).rulings).toEqual({});
});

browserTest("a card that no correction could change says so before anything is typed", async (table) => {
  const gm = await table.seat("gm");
  await blow(gm, "Troll", "Brannoc", { damage: 0 });
  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Brannoc");
    const { _id, ...data } = token.toObject();
    await token.delete();
    await canvas.scene.createEmbeddedDocuments("Token", [data]);
  });
  await settled(gm);
  await lastCard(gm)
    .getByRole("button", { name: /Correct|Adjust/ })
    .click();
  await gm.notifications().getByText("Brannoc").waitFor();
  expect(await dialog(gm).count()).toBe(0);
});
