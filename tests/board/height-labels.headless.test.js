import { expect, test } from "vitest";
import { GENERATIONS, ledgeAt, stage } from "./stage.js";

const wordsOver = (token) => token.object.tooltip.text;

test.each(GENERATIONS)("on v%i every seat sees how far down or up a token is", async (generation) => {
  const platform = ledgeAt(0, 0, 200, 200, { type: "platform", system: { height: 1.524 } });
  const { table, scene, token, place } = await stage({
    generation,
    grid: { distance: 5, units: "ft" },
    tokens: { Brannoc: [700, 500], Isolde: [100, 100], Skeleton: [800, 500, { movementAction: "fly" }] },
    regions: [ledgeAt(600, 0, 300, 900, { system: { depth: 6.096 } }), platform],
  });
  const player = await table.join("player1");
  await table.settle();
  const seen = () => ["Brannoc", "Isolde", "Skeleton"].map((name) => wordsOver(token(name, player)));
  expect(seen()).toEqual(["−20 ft", "+5 ft", ""]);
  expect(token("Brannoc", player).object._isUnderMap).toBe(false);

  await table.run(scene.regions.contents[0].behaviors.contents[0].update({ "system.depth": 3.048 }));
  await place("Isolde", { x: 300 });
  expect(seen()).toEqual(["−10 ft", "", ""]);
});
