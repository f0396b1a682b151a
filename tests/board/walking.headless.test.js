import { describe, expect, test } from "vitest";
import { GENERATIONS, positionOf, stage, told } from "./stage.js";

describe.each(GENERATIONS)("moving by hand on v%i", (generation) => {
  async function walker(status, options) {
    const staged = await stage({ generation, tokens: { Brannoc: [500, 500] }, ...options });
    const brannoc = staged.token("Brannoc");
    if (status) await staged.table.run(brannoc.actor.toggleStatusEffect(status, { active: true }));
    return { ...staged, brannoc, player: await staged.table.join("player1") };
  }

  test("in Ground a prone man's player can neither drag nor turn him, and is told why; the GM can", async () => {
    const { table, gm, player, brannoc, token, drag } = await walker("prone", { ruleSet: "ground" });
    await drag(player, "Brannoc", { x: 600, y: 500 });
    await table.run(token("Brannoc", player).update({ rotation: 90 }));
    expect(brannoc._source).toMatchObject({ x: 500, rotation: 0 });
    expect(told(player)).toEqual([expect.stringContaining("Brannoc"), expect.stringContaining("Brannoc")]);
    await drag(gm, "Brannoc", { x: 600, y: 500 });
    await table.run(brannoc.update({ rotation: 90 }));
    expect(brannoc._source).toMatchObject({ x: 600, rotation: 90 });
  });

  test.each([
    [undefined, 2],
    ["oneKnee", 6],
  ])("with the status %s, two cells cost %i on the ruler and in the rules", async (status, cost) => {
    const { player, brannoc, token, drag, fight } = await walker(status);
    await fight("Brannoc");
    const measured = token("Brannoc", player).measureMovementPath([
      { x: 500, y: 500 },
      { x: 700, y: 500 },
    ]);
    expect(measured).toMatchObject({ distance: 2, cost });
    await drag(player, "Brannoc", { x: 700, y: 500 });
    expect(brannoc.actor.system.impact.moved).toBe(cost);
  });

  test("a drag in parts is judged whole, and charged once", async () => {
    const { table, player, brannoc, drag, fight } = await walker();
    await fight("Brannoc");
    await table.run(brannoc.actor.update({ "system.impact.actionPoints.value": 2 }));
    await drag(player, "Brannoc", { x: 600, y: 500, checkpoint: true }, { x: 1000, y: 500 });
    expect(positionOf(brannoc).x).toBe(500);
    await drag(player, "Brannoc", { x: 600, y: 500, checkpoint: true }, { x: 900, y: 500 });
    expect(positionOf(brannoc).x).toBe(900);
    expect(brannoc.actor.system.impact).toMatchObject({ moved: 4, actionPoints: { value: 0 } });
  });

  test("a stride is measured in metres, whatever the scene's units", async () => {
    const { player, brannoc, drag, fight } = await walker(undefined, { grid: { type: 0, distance: 5, units: "ft" } });
    await fight("Brannoc");
    await drag(player, "Brannoc", { x: 700, y: 500 });
    expect(brannoc.actor.system.impact.moved).toBeCloseTo(3.048);
  });
});
