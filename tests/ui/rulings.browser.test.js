import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, lastCard, marks, settled, soon } from "./support.js";

const RULINGS = {
  impact: [{ outcome: "steady", difficulty: 30 }, ["Difficulty: 30", "Outcome: Steady"]],
  grit: [
    { damage: 10, lethal: true, footingOutcome: "pass" },
    ["Levels of damage before soak: 10", "Lethal damage: Yes", "Keep your feet (outcome): Success"],
  ],
  ground: [{ location: "arm", outcome: "knockedDown" }, ["Location: Arm", "Footing: Knocked down"]],
};

const rulingLines = (seat) =>
  lastCard(seat)
    .locator(".ruling > span")
    .evaluateAll(([banner]) => banner?.innerHTML.replace(/<\/?b>/g, "").split("<br>"));
const correct = (gm, values) =>
  gm.evaluate(
    (values) =>
      game.footing.correct(
        game.messages.contents.findLast((message) => message.flags.footing?.card),
        values,
      ),
    values,
  );

browserTest("a card says each ruling once, to players too, until it is taken back", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  for (const [ruleSet, [values, lines]] of Object.entries(RULINGS)) {
    await gm.setRuleSet(ruleSet);
    await gm.evaluate(() => {
      CONFIG.Dice.randomUniform = () => 0.85;
    });
    await blow(gm, "Brannoc", "Troll", { damage: ruleSet === "grit" ? 11 : 8 });
    await correct(gm, values);
    for (const seat of [gm, player]) {
      await soon(() => rulingLines(seat)).toEqual(["Ruled by the GM", ...lines]);
      expect((await lastCard(seat).locator(".footing-account").textContent()).match(/GM/g)).toHaveLength(1);
      expect(await marks(seat)).toContain("Ruled by the GM");
    }
    await correct(gm, Object.fromEntries(Object.keys(values).map((id) => [id, null])));
    await soon(() => lastCard(player).locator(".ruling").count()).toBe(0);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await settled(gm, "undone");
  }
});

browserTest("a ruling that no longer comes up is not told", async (table) => {
  const gm = await table.seat("gm");
  await gm.rollNext([6, 6]);
  await gm.evaluate(async () => {
    const [actor, target] = ["Brannoc", "Troll"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.act({ action: "attack", actor, targets: [target], inputs: { modifier: 10 } });
  });
  await correct(gm, { damage: 9 });
  await correct(gm, { hit: "miss" });
  await soon(() => rulingLines(gm)).toEqual(["Ruled by the GM", "Attack: Misses"]);
});
