import { expect } from "vitest";
import { browserTest } from "../support/browser.js";

const times = (count, face) => Array(count).fill(face);
const PATIENCE = { timeout: 30_000 };

/** Dice that a test does not set show low: 2 on a d10, 1 on a d6. */
async function seat(table, who, ruleSet) {
  const tab = await table.seat(who);
  await tab.evaluate(() => {
    CONFIG.Dice.randomUniform = () => 0.85;
  });
  if (ruleSet) await tab.setRuleSet(ruleSet);
  return tab;
}

const fightOf = (tab) =>
  tab.evaluate(() =>
    canvas.scene.tokens.map(({ _source: { x, y, flags }, actor }) => ({
      x,
      y,
      saddle: flags.footing?.saddle ?? null,
      statuses: [...actor.statuses],
      system: actor.toObject().system,
    })),
  );

const cardOf = (tab) =>
  tab
    .messages()
    .filter({ has: tab.locator(".footing-card") })
    .last();
const says = (tab, words) => cardOf(tab).getByText(words).first().waitFor();
const becomes = (tab, name, state) => expect.poll(() => tab.tokenState(name), PATIENCE).toMatchObject(state);

async function attack(tab, attacker, weapon, target) {
  await tab.target(target);
  const sheet = await tab.openSheet(attacker);
  await sheet
    .getByRole("button", { name: weapon })
    .first()
    .click({ modifiers: ["Shift"] });
}

async function undoTo(gm, before) {
  await cardOf(gm).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => fightOf(gm), PATIENCE).toEqual(before);
}

browserTest("a player ticks his way to Wounded, fails the Stamina roll and falls", async (table) => {
  const gm = await seat(table, "gm", "grit");
  const player = await seat(table, "player1");
  const sheet = await player.openSheet("Brannoc");
  await sheet.getByRole("button", { name: "6, Wounded: Empty" }).click();
  await says(player, "Brannoc rolls Stamina at difficulty 5 to stay upright.");
  const before = await fightOf(gm);
  expect(await player.axe(".footing")).toEqual([]);

  await player.rollNext([7, 1, 3]);
  await cardOf(player).getByRole("button", { name: "Roll 3d10" }).click();
  await says(player, "Brannoc is Wounded and falls.");
  await becomes(player, "Brannoc", { statuses: ["prone"] });
  await undoTo(gm, before);
});

browserTest("a blow brings a character to Wounded, and he fails and falls", { generation: 14 }, async (table) => {
  const gm = await seat(table, "gm", "grit");
  const player = await seat(table, "player1");
  const before = await fightOf(gm);
  await gm.rollNext([...times(4, 9), ...times(6, 9)]);
  await attack(gm, ["Skeleton", 1], "Rusty sword", "Brannoc");
  await cardOf(player).getByRole("button", { name: "Dodge" }).click();
  await cardOf(player).getByRole("button", { name: "Roll 3d10" }).click();
  await says(player, "Brannoc is Wounded and falls.");
  await becomes(player, "Brannoc", { statuses: ["prone"] });
  await undoTo(gm, before);
});

browserTest("a knight's horse is killed under her, and the GM has it pin her", async (table) => {
  const gm = await seat(table, "gm", "grit");
  await gm.evaluate(() => canvas.scene.tokens.getName("Warhorse").actor.update({ "system.grit.lethal": 5 }));
  const { y } = await gm.tokenState("Skeleton");
  await gm.dragToken("Skeleton", 0, 1);
  await becomes(gm, "Skeleton", { y: y + (await gm.evaluate(() => canvas.grid.size)) });
  const before = await fightOf(gm);
  // Attack, dodge, damage, soak, then her landing.
  await gm.rollNext([...times(4, 9), 2, 2, ...times(7, 9), 2, 2, 1]);
  await attack(gm, "Skeleton", "Rusty sword", "Warhorse");
  await cardOf(gm).getByRole("button", { name: "Pinned under the mount" }).click();
  await says(gm, "Warhorse is killed. Knight is pinned beneath.");
  await becomes(gm, "Knight", { statuses: expect.arrayContaining(["pinned", "prone"]) });
  await becomes(gm, "Warhorse", { statuses: expect.arrayContaining(["dead", "prone"]) });
  await undoTo(gm, before);
});

browserTest("the troll's parried blows push a man to the brink, and no farther", async (table) => {
  const gm = await seat(table, "gm", "grit");
  const player = await seat(table, "player1");
  const { x, y } = await gm.tokenState("Brannoc");
  const brink = { x: x - (await gm.evaluate(() => canvas.grid.size)), y, statuses: [] };
  const before = await fightOf(gm);
  async function parriedBlow(headline = "Brannoc parries, but is driven back.") {
    await gm.rollNext([9]);
    await attack(gm, "Troll", "Great club", "Brannoc");
    await player.rollNext([9, ...times(5, 2), 6]);
    await cardOf(player).getByRole("button", { name: "Parry" }).click();
    await cardOf(player).getByRole("button", { name: "Roll 6d10" }).click();
    await says(player, headline);
  }

  await parriedBlow();
  await becomes(player, "Brannoc", brink);
  await undoTo(gm, before);

  await parriedBlow();
  await becomes(gm, "Brannoc", brink);
  await parriedBlow("Brannoc teeters at the brink.");
  await cardOf(gm).locator('[data-control="ledgeAccept"]').waitFor();
  expect(await cardOf(player).locator('[data-control="ledgeAccept"]').count()).toBe(0);
  await becomes(gm, "Brannoc", brink);
});

browserTest("a skeleton soaks a player's blow and goes down", { generation: 14 }, async (table) => {
  const gm = await seat(table, "gm", "grit");
  const player = await seat(table, "player2");
  const skeleton = ["Skeleton", 2];
  const { x, y } = await gm.tokenState(skeleton);
  const before = await fightOf(gm);
  await player.rollNext([9]);
  // Its parry, her damage, then its soak.
  await gm.rollNext([...times(4, 2), 9, ...times(8, 2), 9]);
  await attack(player, "Isolde", "Hand-and-a-half sword", skeleton);
  await says(player, "Skeleton #3 is driven back and knocked down.");
  await expect.poll(() => cardOf(gm).textContent(), PATIENCE).toContain("Lethal damage before soak: 1.");
  await becomes(player, skeleton, { y, x: x + (await gm.evaluate(() => canvas.grid.size)), statuses: ["prone"] });
  expect((await fightOf(gm)).map(({ system }) => system)).toEqual(before.map(({ system }) => system));
  await undoTo(gm, before);
});

browserTest("in Impact, the troll knocks a rider out of the saddle", async (table) => {
  const gm = await seat(table, "gm");
  const before = await fightOf(gm);
  const [seated, horse] = [await gm.tokenState("Knight"), await gm.tokenState("Warhorse")];
  await gm.evaluate(async () => {
    const [attacker, target] = ["Troll", "Knight"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage: 18, damageType: "blunt", location: "chest" });
  });
  await says(gm, "Knight is knocked out of the saddle.");
  await becomes(gm, "Knight", { statuses: ["prone"] });
  expect(await gm.tokenState("Knight")).not.toMatchObject({ x: seated.x, y: seated.y });
  expect(await gm.tokenState("Warhorse")).toEqual(horse);
  await undoTo(gm, before);
});
