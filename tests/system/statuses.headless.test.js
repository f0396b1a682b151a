import { expect, test } from "vitest";
import { chasm, yard } from "../board/yard.js";
import { openFight, placeOf } from "../support/fight.js";

const EVERYWHERE = ["dead", "fly", "hanging", "invisible", "oneKnee", "prone", "unconscious"];

test.each([13, 14])("on v%i the HUD offers only what the world's rule set reads", async (generation) => {
  const { gm, run } = await openFight({ generation });
  const own = { impact: [], grit: ["astride", "pinned"], ground: ["reeling", "shaken"] };
  for (const [ruleSet, conditions] of Object.entries(own)) {
    await run(gm.game.settings.set("footing", "ruleSet", ruleSet));
    const offered = Object.values(gm.CONFIG.statusEffects).filter(({ hud }) => hud !== false);
    expect(new Set(offered.map(({ id }) => id))).toEqual(new Set([...EVERYWHERE, ...conditions]));
  }
});

test.each(["astride", "pinned"])("a man who is marked as %s by hand does not walk", async (status) => {
  const { gm, run, join } = await openFight({ ruleSet: "grit" });
  const token = (await join("player1")).token("Brannoc");
  await run(gm.token("Brannoc").actor.toggleStatusEffect(status, { active: true }));
  const [x, y] = placeOf(token);
  await run(token.move({ x, y: y + 100 }, { method: "dragging" }));
  expect(placeOf(token)).toEqual([x, y]);
});

test("a creature that is marked as flying is pushed out over a ledge", async () => {
  const { table, token, x, push, offers } = await yard({
    tokens: { Troll: [300, 500], Skeleton: [500, 500] },
    regions: [chasm(600, 6)],
  });
  await table.run(token("Skeleton").actor.toggleStatusEffect("fly", { active: true }));
  expect([offers(await push("Skeleton", 1)), x("Skeleton")]).toEqual([[], 600]);
});
