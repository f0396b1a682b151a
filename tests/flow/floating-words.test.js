import { describe, expect, test } from "vitest";
import { GENERATIONS, stage } from "../board/stage.js";

describe.each(GENERATIONS)("what floats over a token on v%i", (generation) => {
  test.each([[undefined], ["oneKnee"]])("a fall from %s floats one word, and so does getting up", async (status) => {
    const tokens = { Troll: [300, 500], Brannoc: [500, 500] };
    const { table, gm, token, strike } = await stage({ generation, tokens, ruleSet: "impact" });
    if (status) await table.run(token("Brannoc").actor.toggleStatusEffect(status, { active: true }));
    const player = await table.join("player1");
    await strike("Troll", "Brannoc", 12);
    expect(player.floatingWords).toEqual(["Down!"]);
    await table.run(gm.game.footing.act({ action: "stand", actor: token("Brannoc") }));
    expect(player.floatingWords).toEqual(["Down!", "−(Prone)"]);
  });

  test("a death floats its own word alone", async () => {
    const { gm, strike } = await stage({ generation, tokens: { Troll: [300, 500], Skeleton: [500, 500] } });
    await strike("Troll", "Skeleton", 60);
    expect(gm.floatingWords).toEqual(["+(Dead)"]);
  });
});
