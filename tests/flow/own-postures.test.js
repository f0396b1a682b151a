import { describe, expect, test } from "vitest";
import { place } from "../../tools/memory/cast.ts";
import { bridge, openFight, RULE_SETS } from "../support/memory.js";

function onTheBridge(ruleSet) {
  const world = { ...bridge(ruleSet), tokens: {}, actors: {} };
  place(world, "Brannoc", [6, 3]);
  place(world, "Isolde", [6, 4]);
  place(world, "Bandit", [9, 3]);
  return openFight({ world });
}

describe.each(RULE_SETS)("%s", (ruleSet) => {
  test("dropping prone is free, and a neighbour pays for his standing", async () => {
    const { act, statuses, table, undo } = onTheBridge(ruleSet);
    await table.startCombat("Isolde", "Brannoc");
    const stats = (who) => table.draft().creature(who).stats;
    const [his, hers] = [stats("Brannoc"), stats("Isolde")];
    await act("dropProne", "Brannoc");
    expect(statuses("Brannoc")).toEqual(["prone"]);
    const card = await act("helpUp", "Isolde", "Brannoc");
    expect([statuses("Brannoc"), stats("Brannoc")]).toEqual([[], his]);
    expect(stats("Isolde")).not.toEqual(hers);
    await undo(card);
    expect([statuses("Brannoc"), stats("Isolde")]).toEqual([["prone"], hers]);
  });
});

test("nobody is helped up from afar, and a jump needs a drop one step away", async () => {
  const { act, statuses, placeOf } = onTheBridge("impact");
  const attempt = (...args) => act(...args).catch(() => undefined);
  await act("dropProne", "Brannoc");
  await attempt("helpUp", "Bandit", "Brannoc");
  await attempt("jumpDown", "Bandit", [], { inputs: { x: 500, y: 300 } });
  await attempt("jumpDown", "Bandit", [], { inputs: { x: 800, y: 300 } });
  expect([statuses("Brannoc"), statuses("Bandit"), placeOf("Bandit")]).toEqual([["prone"], [], [900, 300]]);
  await act("jumpDown", "Isolde", [], { inputs: { x: 500, y: 400 } });
  expect(placeOf("Isolde")).toEqual([500, 400]);
});
