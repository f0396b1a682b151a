import { describe, expect, test } from "vitest";
import { GENERATIONS, ledgeAt, stage } from "../board/stage.js";

describe.each(GENERATIONS)("what floats over a token on v%i", (generation) => {
  test.each([[undefined], ["oneKnee"]])("a fall from %s floats one word", async (status) => {
    const tokens = { Troll: [300, 500], Brannoc: [500, 500] };
    const { table, token, strike } = await stage({ generation, tokens, ruleSet: "impact" });
    if (status) await table.run(token("Brannoc").actor.toggleStatusEffect(status, { active: true }));
    const player = await table.join("player1");
    await strike("Troll", "Brannoc", 12);
    expect(player.floatingWords).toEqual(["Down!"]);
  });

  test("a fall that leaves him reeling floats one word, and a status set by hand keeps Foundry's", async () => {
    const tokens = { Troll: [300, 500], Brannoc: [500, 500] };
    const { table, gm, token } = await stage({ generation, tokens, ruleSet: "ground" });
    await table.run(gm.game.footing.blow({ target: token("Brannoc"), damage: 12, location: "leg" }));
    expect([...token("Brannoc").actor.statuses]).toEqual(expect.arrayContaining(["prone", "reeling"]));
    expect(gm.floatingWords).toEqual(["Down!"]);
    await table.run(token("Troll").actor.toggleStatusEffect("prone", { active: true }));
    expect(gm.floatingWords).toEqual(["Down!", "+(Prone)"]);
  });

  test("one who catches the edge is not said to be down", async () => {
    const tokens = { Troll: [300, 500], Brannoc: [500, 500] };
    const regions = [ledgeAt(600, 0, 400, 2000, { system: { depth: 6, edge: "catch" } })];
    const { table, gm, token } = await stage({ generation, tokens, regions });
    gm.rollNext([6, 6]);
    await table.run(gm.game.footing.push({ target: token("Brannoc"), from: token("Troll"), metres: 1 }));
    expect(gm.floatingWords).toEqual(["Hanging from an edge"]);
  });

  test("a death floats its own word alone", async () => {
    const { gm, strike } = await stage({ generation, tokens: { Troll: [300, 500], Skeleton: [500, 500] } });
    await strike("Troll", "Skeleton", 60);
    expect(gm.floatingWords).toEqual(["Dead"]);
  });
});
