// What a push runs into: walls and other creatures.
import { describe, expect, test } from "vitest";
import { FELLING, openFight, RULE_SETS, wall, woundsOf, yard } from "../support/memory.js";
import { headlineOf, linesOf } from "../support/words.js";

const wallAt = (column) => wall(column, 0, column, 15);

function openYard(cells, { ruleSet = "impact", walls = [], asks } = {}) {
  const fight = openFight({ world: { ...yard(ruleSet, cells), walls }, asks });
  const { world, act, set, fell, recordOf } = fight;
  return {
    ...fight,
    x: (who) => fight.placeOf(who)[0],
    push: (targets, metres) => act("push", undefined, targets, { origin: { x: 0, y: 550 }, inputs: { metres } }),
    strike: (targets, inputs) => fell(targets, { attacker: "Brannoc", ...inputs }),
    rolls: (card) => recordOf(card).runs.flatMap(({ notes }) => notes.flatMap(({ roll }) => roll?.against ?? [])),
    headline: (card) => headlineOf(recordOf(card)),
    /** No strength, skill or armour, so that the tables show through. */
    async weaken(...names) {
      const weak = { impact: { strength: 0, athletics: 0, acrobatics: 0, hide: 0 }, grit: {}, ground: { strength: 1 } };
      for (const who of names) {
        world.actors[world.tokens[who].actor].items = [];
        await set(who, { stats: weak[ruleSet] });
      }
    },
  };
}

const PAIR = { Brannoc: [4, 5], Skeleton: [5, 5] };

test.each(["impact", "grit"])(
  "a headline in %s names what stopped the push, unless that is hidden",
  async (ruleSet) => {
    const { world, put, strike, undo, headline, recordOf } = openYard({ ...PAIR, Isolde: [6, 5] }, { ruleSet });
    const outcome = async () => {
      const card = await strike("Skeleton");
      const told = [headline(card), linesOf(recordOf(card)).join(" ")];
      await undo(card);
      return told;
    };
    expect(await outcome()).toEqual([
      "Skeleton slams into Isolde and falls.",
      expect.stringContaining("Isolde is in the way"),
    ]);
    world.tokens.Isolde.hidden = true;
    expect(await outcome()).toEqual([
      "Skeleton slams into something and falls.",
      expect.stringContaining("Something in the way"),
    ]);
    put("Isolde", [600, 900]);
    expect((await outcome())[0]).toMatch(/is knocked over|is driven back/);
    world.walls = [wallAt(6)];
    expect(await outcome()).toEqual([
      "Skeleton slams into a wall and falls.",
      expect.not.stringMatching(/no further roll|without a roll/),
    ]);
  },
);

describe.each(RULE_SETS)("in %s", (ruleSet) => {
  test("a wall hurts as a fall of the distance lost, and lays nobody down", async () => {
    const fight = openYard({ Isolde: [5, 5] }, { ruleSet, walls: [wallAt(7)] });
    const { world, x, push, correct, undo, weaken, headline, state, statuses, snapshot } = fight;
    await weaken("Isolde");
    const [before, unhurt] = [snapshot(), state("Isolde").stats];
    const card = await push("Isolde", 4);
    expect([x("Isolde"), statuses("Isolde"), headline(card)]).toEqual([600, [], "Isolde slams into a wall."]);
    const harm = {
      impact: () => woundsOf(state("Isolde")),
      grit: ({ bashing, lethal }) => bashing + lethal,
      ground: ({ health }) => health.max - health.value,
    };
    expect(harm[ruleSet](state("Isolde").stats)).toEqual({ impact: { medium: 1 }, grit: 1, ground: 2 }[ruleSet]);
    await correct(card, { metres: 1 });
    expect([x("Isolde"), state("Isolde").stats, headline(card)]).toEqual([600, unhurt, "Isolde is pushed back."]);
    await undo(card);
    expect(snapshot()).toEqual(before);
    world.house[ruleSet] = { wallDamage: false };
    await push("Isolde", 4);
    expect(state("Isolde").stats).toEqual(unhurt);
  });

  test("a blow pushes as far as it is told to", async () => {
    const { x, strike } = openYard(PAIR, { ruleSet });
    await strike("Skeleton", { damage: FELLING[ruleSet], push: 3 });
    expect(x("Skeleton")).toBe(800);
  });
});

describe("a collision", () => {
  const line = { Brannoc: [3, 5], Skeleton: [4, 5], Isolde: [5, 5] };

  test("is against half the blow's damage, and a chain ends with the third creature", async () => {
    const { world, strike, weaken, undo, set, rolls } = openYard({ ...line, Knight: [6, 5], Warhorse: [7, 5] });
    await weaken("Isolde", "Knight");
    await set("Skeleton", { stats: { hide: 20 } });
    const card = await strike("Skeleton", { damage: 18 });
    expect(rolls(card)).toEqual([18, 9, 9]);
    await undo(card);
    world.house.impact = { collisionChecks: false };
    expect(rolls(await strike("Skeleton", { damage: 18 }))).toEqual([18]);
  });

  test.each([{ size: "huge" }, { immune: true }])("with one who is %j is one with a wall", async (body) => {
    const { push, weaken, set, rolls, state } = openYard(line);
    await weaken("Skeleton");
    await set("Isolde", { body });
    expect(rolls(await push("Skeleton", 1))).toEqual([]);
    expect(woundsOf(state("Skeleton"))).toEqual({ light: 1 });
  });

  test("does not happen with one who is moving away, in whichever order they are targeted", async () => {
    const { x, push, undo, rolls } = openYard(line, { walls: [wallAt(8)] });
    for (const names of [
      ["Skeleton", "Isolde"],
      ["Isolde", "Skeleton"],
    ]) {
      const card = await push(names, 3);
      expect([x("Skeleton"), x("Isolde"), rolls(card)]).toEqual([600, 700, []]);
      await undo(card);
    }
  });

  test.each([
    ["gives way", 9, [500, 600], 2],
    ["holds", 14, [400, 500], 3],
  ])("waits for the farther one's prompt, who %s", async (_, athletics, places, rollCount) => {
    const { x, strike, answer, set, rolls, recordOf } = openYard(line, { asks: true });
    await set("Isolde", { stats: { athletics, strength: 0, hide: 20 } });
    const card = await strike(["Skeleton", "Isolde"]);
    expect([recordOf(card).state, x("Skeleton")]).toEqual(["waiting", 400]);
    const { footing } = recordOf(card).runs[1].transcript.answers;
    while (recordOf(card).state === "waiting") await answer(card, { footing: { choice: "roll", count: 0 } });
    expect([[x("Skeleton"), x("Isolde")], rolls(card).length]).toEqual([places, rollCount]);
    expect(recordOf(card).runs[1].transcript.answers.footing).toEqual(footing);
  });
});
