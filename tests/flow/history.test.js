// How far Undo and corrections reach: past a new token, a change of rule set and many rounds.
import { describe, expect, test } from "vitest";
import { place } from "../../tools/memory/cast.ts";
import { openFight, RULE_SETS, woundsOf } from "../support/memory.js";

test("a linked character whose token is placed anew is healed by Undo, and the GM is told why not by a correction", async () => {
  const { world, fell, deleteToken, correct, undo, state, statuses, recordOf } = openFight();
  const card = await fell("Isolde");
  await deleteToken("Isolde");
  const token = place(world, "Isolde", [3, 6], "Again");
  await expect(correct(card, { damage: 0 })).rejects.toThrow(/refusal.otherToken.*Again/);
  expect([woundsOf(state(token)), statuses(token)]).toEqual([{ light: 1 }, ["prone"]]);
  await undo(card);
  expect([recordOf(card).state, woundsOf(state(token)), statuses(token)]).toEqual(["undone", {}, []]);
});

test("a blow that left a rider in the saddle can be made deadly once the horse is deleted", async () => {
  const { blow, deleteToken, correct, mountOf, placeOf, statuses } = openFight({ ruleSet: "grit" });
  const card = await blow("Knight", 1, { attacker: "Brannoc" });
  expect(mountOf("Knight")).toBe("Warhorse");
  await deleteToken("Warhorse");
  const place = placeOf("Knight");
  await correct(card, { damage: 30 });
  expect([mountOf("Knight"), placeOf("Knight"), statuses("Knight")]).toEqual([undefined, place, ["dead", "prone"]]);
});

describe("a change of rule set", () => {
  test("between a fall and a kill: Undo of both, oldest first, leaves her standing", async () => {
    const { world, fell, blow, undo, statuses } = openFight();
    const fall = await fell("Isolde");
    world.ruleSet = "grit";
    const kill = await blow("Isolde", 30);
    expect(statuses("Isolde")).toEqual(["dead", "prone"]);
    await undo(fall);
    expect(statuses("Isolde")).toEqual(["dead", "prone"]);
    await undo(kill);
    expect(statuses("Isolde")).toEqual([]);
  });

  test.each(RULE_SETS.map((ruleSet, index) => [ruleSet, RULE_SETS[(index + 1) % 3]]))(
    "from %s to %s lets a waiting card be finished and undone by its own rules",
    async (ruleSet, next) => {
      const { world, table, prompt, answer, undo, startCombat, snapshot, statuses, recordOf } = openFight({
        ruleSet,
        asks: true,
      });
      await startCombat("Troll", "Brannoc", "Skeleton1");
      const stats = () => snapshot().Brannoc_actor.stats;
      const unhurt = stats();
      const card = await prompt("Brannoc");
      world.ruleSet = next;
      await table.settle();
      // Grit's wound is applied before its prompt.
      const before = { ...stats(), ...(ruleSet === "grit" && { grit: unhurt.grit }) };
      await answer(card);
      expect([recordOf(card).state, stats()[next]]).toEqual(["applied", before[next]]);
      expect(statuses("Brannoc")).toContain("prone");
      await undo(card);
      expect([stats(), statuses("Brannoc")]).toEqual([before, []]);
    },
  );
});

test("eight foes on one hero in Ground: a card of round 1 can be corrected and undone in round 20", async () => {
  const { world, set, blow, correct, undo, startCombat, nextRound, state, placeOf } = openFight({ ruleSet: "ground" });
  const health = () => state("Isolde").stats.health.value;
  await set("Isolde", { stats: { health: { value: 900, max: 900 } } });
  const foes = Array.from({ length: 8 }, (_, index) => place(world, "Skeleton", [index, 0], `Foe${index}`));
  const combat = await startCombat("Isolde", ...foes);
  const first = await blow("Isolde", 8, { attacker: foes[0] });
  const wound = 900 - health();
  for (let round = 1; round < 20; round++) {
    for (const attacker of foes) await blow("Isolde", 4, { attacker });
    await nextRound(combat);
  }
  const [left, stood] = [health(), placeOf("Isolde")];
  expect([combat.round, left < 900 - wound - 100]).toEqual([20, true]);
  await correct(first, { damage: 7 });
  expect(health()).toBe(left + 1);
  await undo(first);
  expect([health(), placeOf("Isolde")]).toEqual([left + wound, stood]);
});
