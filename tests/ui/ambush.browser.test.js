import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { FELLING, RULE_SETS } from "../support/fight.js";
import { areaBlow, lastCard, settled, soon, updateToken, way } from "./support.js";

const SKELETONS = [0, 1, 2].map((index) => ["Skeleton", index]);
const loadDice = (seat) => seat.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.85));

async function undo(gm) {
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await settled(gm, "undone");
}

for (const ruleSet of RULE_SETS) {
  browserTest(`${ruleSet}: players see nothing of hidden victims or of a hidden rider`, async (table) => {
    const gm = await table.seat("gm");
    await gm.setRuleSet(ruleSet);
    await loadDice(gm);
    for (const token of [SKELETONS[0], SKELETONS[2], "Knight"]) await updateToken(gm, token, { hidden: true });
    const player = await table.seat("player1");
    const seen = async (targets, damage) => {
      const id = await areaBlow(gm, targets, damage);
      return player.locator(`#chat [data-message-id="${id}"] [data-state="applied"]`).innerHTML();
    };

    const alone = await seen([SKELETONS[1]], FELLING[ruleSet]);
    await undo(gm);
    expect(await seen(SKELETONS, FELLING[ruleSet])).toBe(alone);
    expect(await lastCard(gm).locator("[data-target]").count()).toBe(3);

    const horse = await seen(["Warhorse"], FELLING[ruleSet] * 2);
    expect(horse).toMatch(/footing-headline.*Warhorse/);
    expect(horse).not.toMatch(/someone|knight|saddle|landing/i);
    expect(await lastCard(gm).textContent()).toContain("Knight");
  });
}

browserTest("a hidden victim's prompt is shown to its owner, and nobody else is told to wait", async (table) => {
  const [gm, owner, other] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
  await loadDice(gm);
  await updateToken(gm, "Brannoc", { hidden: true });
  await areaBlow(gm, ["Brannoc", SKELETONS[0]], FELLING.impact);
  await lastCard(owner).getByText("Waiting for Brannoc").waitFor();
  await soon(() => lastCard(other).textContent()).toContain("Skeleton #1 is prone");
  await settled(other, "waiting");
  expect(await lastCard(other).textContent()).not.toMatch(/someone|waiting|rolling/i);
  expect(await other.evaluate(() => game.messages.contents.at(-1).content)).not.toMatch(/someone|waiting/i);
  await (await way(owner, "roll", 0)).click();
  await settled(owner);
  expect(await lastCard(owner).textContent()).toContain("Brannoc is prone");
});

browserTest("a roll that waits for a GM says what it is, as far as each reader may know", async (table) => {
  const [gm, roller] = [await table.seat("gm"), await table.seat("player1")];
  await updateToken(gm, "Brannoc", { hidden: true });
  await updateToken(gm, "Knight", { hidden: true });
  await updateToken(gm, "Troll", { name: "<b>Troll</b>" });
  await gm.close();
  await roller.waitForFunction(() => !game.users.activeGM);
  await roller.evaluate(async () => {
    const token = (name) => canvas.scene.tokens.getName(name);
    for (const name of ["<b>Troll</b>", "Knight"])
      await game.footing.act({ action: "attack", actor: token("Brannoc"), item: "Battle axe", targets: [token(name)] });
    await ChatMessage.create({ content: "Garbled", flags: { footing: { request: { kind: "declare", event: 7 } } } });
  });
  const lines = (seat) => soon(() => seat.messages().locator(".footing-action-line").allTextContents());
  await lines(roller).toEqual(["Brannoc: Attack with Battle axe, on <b>Troll</b>", "Brannoc: Attack with Battle axe"]);
  const latecomer = await table.seat("player2");
  await lines(latecomer).toEqual(["Someone unseen: Attack, on <b>Troll</b>"]);
  expect(await latecomer.messages().count()).toBe(2);
});
