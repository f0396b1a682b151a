import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFight, recordOf, stateOf } from "../support/fight.js";

test("Grit refuses a pool of more than 50 dice before anything is spent, and rolls one of 50", async () => {
  const { gm, run, startCombat } = await openFight({ ruleSet: "grit" });
  const [actor, target] = [gm.token("Brannoc"), gm.token("Troll")];
  await startCombat(actor, target);
  const { dexterity, brawl } = actor.actor.system.grit;
  const act = (action, inputs) => run(gm.game.footing.act({ action, actor, targets: [target], inputs }));
  const before = [stateOf(gm), gm.game.messages.size];
  await expect(act("attack", { modifier: 50 })).rejects.toThrow(`${50 + dexterity + brawl} dice`);
  await expect(act("check", { modifier: 51 - dexterity })).rejects.toThrow("51 dice, and one roll has at most 50");
  expect([stateOf(gm), gm.game.messages.size]).toEqual(before);
  const card = await act("attack", { modifier: 50 - dexterity - brawl });
  expect(recordOf(card).runs[0].transcript.answers.attack.dice).toHaveLength(50);
});

test("the damage limit can be typed as the manual writes it, and a separator is not guessed at", async () => {
  const { gm, run, fell } = await openFight();
  const [, limit] = readFileSync("docs/gm.md", "utf8").match(/\| damage \| (\S+) \|/);
  const blow = async (damage) => recordOf(await run(fell(gm, "Skeleton", { damage }))).event.inputs.damage;
  for (const damage of ["1,000", "1.000"]) await expect(blow(damage)).rejects.toThrow("thousands or a decimal");
  expect([await blow("12,5"), await blow(limit)]).toEqual([12.5, 1000]);
});
