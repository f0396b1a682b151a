import { describe, expect, test } from "vitest";
import { GENERATIONS, positionOf, stage, told } from "./stage.js";

const CASES = GENERATIONS.flatMap((generation) => ["impact", "ground"].map((ruleSet) => ({ generation, ruleSet })));

describe.each(CASES)("the cost of a move in $ruleSet on v$generation", (options) => {
  async function fighting(tokens, { mounted = false } = {}) {
    const staged = await stage({ ...options, tokens, latency: 60 });
    const { table, gm, token, fight, mount } = staged;
    if (mounted) await mount();
    await fight(...Object.keys(tokens));
    const player = await table.join("player1");
    const stats = (name) => token(name, player).actor.toObject().system[options.ruleSet];
    if (mounted) await table.run(gm.game.combat.update({ round: 2, turn: 0 }));
    return {
      ...staged,
      player,
      points: (name) => stats(name).actionPoints.value,
      stateOf: (...names) => JSON.stringify(names.map((name) => [positionOf(token(name, player)), stats(name)])),
      ctrlZ: (tab) => table.run(tab.canvas.tokens.undoHistory()),
    };
  }
  const alone = () => fighting({ Brannoc: [500, 500] });
  const pair = () => fighting({ Warhorse: [500, 500], Knight: [400, 500] }, { mounted: true });

  test("Ctrl+Z refunds one move after another, even with no points left", async () => {
    const { table, player, token, drag, points, stateOf, ctrlZ } = await alone();
    await table.run(token("Brannoc").actor.update({ [`system.${options.ruleSet}.actionPoints.value`]: 4 }));
    const states = [];
    for (let x = 600; points("Brannoc") > 0; x += 100) {
      states.push(stateOf("Brannoc"));
      await drag(player, "Brannoc", { x, y: 500 });
    }
    expect(states.length).toBeGreaterThan(1);
    for (const state of states.toReversed()) {
      await ctrlZ(player);
      expect(stateOf("Brannoc")).toBe(state);
    }
    expect(told(player)).toEqual([]);
  });

  test("taking back what was not his own last walk refunds nothing", async () => {
    const { gm, table, player, token, drag, points, ctrlZ } = await alone();
    await drag(player, "Brannoc", { x: 700, y: 500 });
    const paid = points("Brannoc");
    await table.run(token("Brannoc").move({ x: 900, action: "footingPush" }));
    await ctrlZ(gm);
    expect([positionOf(token("Brannoc")).x, points("Brannoc")]).toEqual([700, paid]);
  });

  test.each([
    ["player", "Knight"],
    ["gm", "Knight"],
    ["gm", "Warhorse"],
  ])("one Ctrl+Z of the %s takes back a pair led by the %s", async (seat, leader) => {
    const staged = await pair();
    const { drag, points, stateOf, ctrlZ } = staged;
    const [before, full] = [stateOf("Knight", "Warhorse"), points("Warhorse")];
    await drag(staged[seat], leader, { x: 800, y: 500 });
    const after = stateOf("Knight", "Warhorse");
    expect(points("Warhorse")).toBeLessThan(full);
    await ctrlZ(staged[seat]);
    expect(stateOf("Knight", "Warhorse")).toBe(before);
    // The GM's tab has brought the other along, and that is now its last move to take back.
    await ctrlZ(staged[seat]);
    expect(stateOf("Knight", "Warhorse")).toBe(seat === "gm" ? after : before);
  });

  test.each([
    ["Brannoc", "Brannoc", alone],
    ["Knight", "Warhorse", pair],
  ])("%s pays the same for moves made while no GM was online, once", async (leader, walker, open) => {
    async function play(isAway) {
      const { table, gm, player, drag, stateOf, ctrlZ, points } = await open();
      const full = points(walker);
      if (isAway) gm.leave();
      await table.settle();
      await drag(player, leader, { x: 700, y: 500 });
      const { combat } = player.game;
      const turn = combat.turns.findIndex(({ token }) => token.name === leader);
      await table.run(combat.update({ round: combat.round + 1, turn }));
      for (const y of [600, 700, 900]) await drag(player, leader, { x: 700, y });
      await ctrlZ(player);
      if (isAway) {
        (await table.join("gm")).leave();
        await table.join("gm");
      }
      expect(points(walker)).toBeLessThan(full);
      return stateOf(leader, walker);
    }
    expect(await play(true)).toBe(await play(false));
  });
});
