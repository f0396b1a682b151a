import { expect, test } from "vitest";
import { openFight, RULE_SETS, recordOf, stateOf, statusesOf } from "../support/fight.js";

test("in Grit only the GM says that an attacker is much bigger, that a push matters or how hard a push is", async () => {
  const { join, run, gm } = await openFight({ ruleSet: "grit" });
  const attack = (tab, inputs) =>
    run(
      tab.game.footing.act({
        action: "attack",
        actor: tab.token("Brannoc"),
        targets: [tab.token("Skeleton", 1)],
        inputs,
      }),
    );
  const player = await join("player1");
  for (const inputs of [{ muchBigger: true }, { pushMatters: true }, { push: true, pushHarder: 0 }]) {
    await expect(attack(player, inputs)).rejects.toThrow("GM");
    expect(recordOf(await attack(gm, inputs)).event.inputs).toMatchObject(inputs);
  }
  expect(recordOf(await attack(player, { push: true })).state).toBe("applied");
});

test("in Ground a throw stands, whatever happens while the nerve test waits", async () => {
  const { gm, run, set, prompt } = await openFight({ ruleSet: "ground" });
  const card = await prompt("Brannoc");
  await set(gm.token("Brannoc"), { ground: { defence: 100 } });
  await run(gm.game.footing.answer(card));
  expect(statusesOf(gm.token("Brannoc"))).toContain("prone");
});

test.each(RULE_SETS)("in %s null takes a ruling back, and leaves the others", async (ruleSet) => {
  const { gm, run, fell } = await openFight({ ruleSet });
  const card = await run(fell(gm, "Skeleton"));
  const felled = stateOf(gm);
  await run(gm.game.footing.correct(card, { damage: 0, location: "arm" }));
  expect(stateOf(gm)).not.toEqual(felled);
  await run(gm.game.footing.correct(card, { location: null }));
  expect(recordOf(card).runs[1].rulings).toEqual({ damage: 0 });
  await run(gm.game.footing.correct(card, { damage: null }));
  expect(stateOf(gm)).toEqual(felled);
  await expect(run(gm.game.footing.correct(card, { damge: null }))).rejects.toThrow("“damge” is not an input");
});
