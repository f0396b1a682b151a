import { expect, test } from "vitest";
import { openFight, RULE_SETS } from "../support/memory.js";

const saidOn = ({ recordOf }, card) => (recordOf(card).outdated ?? []).map(({ key }) => key.split(".").at(-1));

test("a death that took two wounds no longer holds without the first, and holds again with it", async () => {
  const fight = openFight({ ruleSet: "grit" });
  fight.loadDice(0.55);
  const [first, second] = [await fight.blow("Isolde", 4), await fight.blow("Isolde", 8)];
  expect(fight.statuses("Isolde")).toContain("dead");
  await fight.correct(first, { damage: 0 });
  expect([first, second].map((card) => saidOn(fight, card))).toEqual([[], ["out"]]);
  await fight.correct(first, { damage: null });
  expect(saidOn(fight, second)).toEqual([]);
});

test.each(RULE_SETS)("in %s, standing up no longer holds without the fall", async (ruleSet) => {
  const fight = openFight({ ruleSet });
  const fall = await fight.fell("Isolde");
  const [rising, other] = [await fight.act("stand", "Isolde"), await fight.blow("Brannoc", 1)];
  await fight.undo(fall);
  expect([rising, other].map((card) => saidOn(fight, card))).toEqual([["found"], []]);
});

test("a rest says that it heals less, and a later scratch says nothing", async () => {
  const fight = openFight({ ruleSet: "ground" });
  const wound = await fight.blow("Isolde", 6);
  const [rest, scratch] = [await fight.act("longRest", undefined, "Isolde"), await fight.blow("Isolde", 4)];
  await fight.undo(wound);
  expect([rest, scratch].map((card) => saidOn(fight, card))).toEqual([["healing"], []]);
});
